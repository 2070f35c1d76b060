package clock

import "container/heap"

// maxWork caps the points that one run's searches may visit.
const maxWork = 2_000_000

// network is a set of moments with bounds on their differences, and a schedule that meets them.
type network struct {
	points []point
	work   int
}

type point struct {
	time             int // in the present schedule
	earliest, latest int // loose bounds from the start, which settle most questions without a search
	onThread         bool
	bounds           []bound
}

// bound says that the point `to` comes at least gap after the point that holds it.
type bound struct {
	to, gap int
	kind    boundKind
}

type boundKind bool

const (
	firm        boundKind = false
	stretchable boundKind = true // the longest that a step takes, unless the machine pauses
)

type boundSet bool

const (
	allBounds  boundSet = false
	firmBounds boundSet = true
)

// bind records that a is no later than b.
func (n *network) bind(a, b Instant, kind boundKind) {
	from := &n.points[a.point]
	from.bounds = append(from.bounds, bound{to: b.point, gap: a.offset - b.offset, kind: kind})
}

// slack is how far, up to limit, the point `from` can be delayed before `to` must move too.
func (n *network) slack(from, to, limit int, set boundSet) int {
	found := limit
	n.spread(from, limit, set, func(point, slack int) bool {
		if point == to {
			found = slack
		}
		return point != to
	})
	return found
}

// push delays a point and all that must move with it. Bounds outside the set stretch to fit.
func (n *network) push(from, delay int, set boundSet) {
	var moved []reach
	n.spread(from, delay, set, func(point, slack int) bool {
		moved = append(moved, reach{point, slack})
		return true
	})
	for _, m := range moved {
		n.points[m.point].time += delay - m.slack
	}
	for _, m := range moved {
		p := &n.points[m.point]
		for i, b := range p.bounds {
			p.bounds[i].gap = min(b.gap, n.points[b.to].time-p.time)
		}
	}
}

// spread visits, nearest first, the points that a delay of `from` by limit would move (Dijkstra's algorithm).
func (n *network) spread(from, limit int, set boundSet, visit func(point, slack int) bool) {
	seen := map[int]bool{}
	for next := (&frontier{{from, 0}}); next.Len() > 0; {
		at := heap.Pop(next).(reach)
		if at.slack >= limit {
			return
		}
		if seen[at.point] {
			continue
		}
		seen[at.point] = true
		n.work++
		if !visit(at.point, at.slack) {
			return
		}
		p := &n.points[at.point]
		for _, b := range p.bounds {
			if !seen[b.to] && (set == allBounds || b.kind == firm) {
				heap.Push(next, reach{b.to, at.slack + n.points[b.to].time - p.time - b.gap})
			}
		}
	}
}

type reach struct{ point, slack int }

type frontier []reach

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].slack < f[j].slack }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(r any)        { *f = append(*f, r.(reach)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
