package clock

import "slices"

const (
	maxWork     = 4_000_000 // the points that one run's searches may visit
	usualBounds = 3         // of one point
)

// network is a set of moments with bounds on their differences, and a schedule that meets them.
type network struct {
	points []point
	work   int

	// Searches share these, so that they allocate nothing.
	searches int
	frontier []reach
}

type point struct {
	time             int // in the present schedule
	earliest, latest int // loose bounds from the start, which settle most questions without a search
	onThread         bool
	bounds           []bound
	seenBy           int // the last search that visited it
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
	if from.bounds == nil {
		from.bounds = make([]bound, 0, usualBounds)
	}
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
	n.searches++
	// The frontier is kept sorted, the nearest last. It stays short, since bounds join moments that are close.
	n.frontier = append(n.frontier[:0], reach{from, 0})
	for len(n.frontier) > 0 && limit > 0 {
		last := len(n.frontier) - 1
		at, p := n.frontier[last], &n.points[n.frontier[last].point]
		if n.frontier = n.frontier[:last]; p.seenBy == n.searches {
			continue
		}
		p.seenBy = n.searches
		n.work++
		if !visit(at.point, at.slack) {
			return
		}
		for _, b := range p.bounds {
			next := reach{b.to, at.slack + n.points[b.to].time - p.time - b.gap}
			if next.slack >= limit || n.points[b.to].seenBy == n.searches || set == firmBounds && b.kind != firm {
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

type reach struct{ point, slack int }
