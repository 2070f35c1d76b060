package clock

import "slices"

// maxWork is how many points one run's searches may visit.
const maxWork = 4_000_000

// network is a set of moments with bounds on their differences, and a schedule that meets them.
type network struct {
	points []point
	bounds []bound // of all points, as linked lists in one allocation; the first is unused, so that 0 ends a list
	work   int

	// Searches share these, so that they allocate nothing.
	searches int32
	frontier []reach
}

type point struct {
	time                  int // in the present schedule
	earliest, latest      int // loose bounds from the start, which settle most questions without a search
	firstBound, lastBound int32
	seenBy                int32 // the last search that visited it
	onThread              bool
}

// bound says that the point `to` comes at least gap after the point that holds it.
type bound struct {
	to, gap int
	next    int32
	kind    boundKind
}

// boundKind says how hard a bound holds. A search follows the bounds of a given kind and the harder ones.
type boundKind uint8

const (
	stretchable boundKind = iota // the longest that a step takes, unless the machine pauses
	firm
)

// reach is a point, and how much of a delay is absorbed on the way to it.
type reach struct{ point, slack int }

// bind records that a is no later than b.
func (n *network) bind(a, b Instant, kind boundKind) {
	from, added := &n.points[a.point], int32(len(n.bounds))
	n.bounds = append(n.bounds, bound{to: b.point, gap: a.offset - b.offset, kind: kind})
	if from.firstBound == 0 {
		from.firstBound = added
	} else {
		n.bounds[from.lastBound].next = added
	}
	from.lastBound = added
}

// slack is how far, up to limit, the point `from` can be delayed before `to` must move too.
func (n *network) slack(from, to, limit int, weakest boundKind) int {
	found := limit
	n.spread(from, limit, weakest, func(at reach) bool {
		if at.point == to {
			found = at.slack
		}
		return at.point != to
	})
	return found
}

// push delays a point and all that must move with it. Weaker bounds stretch to fit.
func (n *network) push(from, delay int, weakest boundKind) {
	var moved []reach
	n.spread(from, delay, weakest, func(at reach) bool {
		moved = append(moved, at)
		return true
	})
	for _, m := range moved {
		n.points[m.point].time += delay - m.slack
	}
	for _, m := range moved {
		p := &n.points[m.point]
		for i := p.firstBound; i != 0; i = n.bounds[i].next {
			b := &n.bounds[i]
			b.gap = min(b.gap, n.points[b.to].time-p.time)
		}
	}
}

// spread visits, nearest first, the points that a delay of `from` by limit would move (Dijkstra's algorithm).
func (n *network) spread(from, limit int, weakest boundKind, visit func(reach) bool) {
	n.searches++
	// The frontier is kept sorted, the nearest last. It stays short, since bounds join moments that are close.
	n.frontier = append(n.frontier[:0], reach{from, 0})
	for len(n.frontier) > 0 && limit > 0 {
		at := n.frontier[len(n.frontier)-1]
		n.frontier = n.frontier[:len(n.frontier)-1]
		p := &n.points[at.point]
		if p.seenBy == n.searches {
			continue
		}
		p.seenBy = n.searches
		n.work++
		if !visit(at) {
			return
		}
		for i := p.firstBound; i != 0; i = n.bounds[i].next {
			b := n.bounds[i]
			next := reach{b.to, at.slack + n.points[b.to].time - p.time - b.gap}
			if next.slack >= limit || n.points[b.to].seenBy == n.searches || b.kind < weakest {
				continue
			}
			place := len(n.frontier)
			for ; place > 0 && n.frontier[place-1].slack < next.slack; place-- {
				n.work++
			}
			n.frontier = slices.Insert(n.frontier, place, next)
		}
	}
}
