package generate

import (
	"slices"

	"loopquiz/engine"
)

// A level fixes how hard a program is, by how many lines it prints and how often its output jumps.
type level struct {
	prints                 int
	fewestJumps, mostJumps int

	longest     int // in lines of source
	largestMove int
}

// levels[n-1] is level n.
var levels = [...]level{
	{prints: 5, fewestJumps: 2, mostJumps: 4, longest: 18, largestMove: 2},
	{prints: 7, fewestJumps: 4, mostJumps: 6, longest: 21, largestMove: 3},
	{prints: 9, fewestJumps: 6, mostJumps: 8, longest: 24, largestMove: 4},
}

// path says where each line of output comes from: 0 is the topmost log that runs, 1 the next below, and so on.
type path []int

func pathOf(order engine.Order) path {
	var p path
	for _, entry := range order.Entries {
		p = append(p, entry.Line)
	}
	logs := slices.Compact(slices.Sorted(slices.Values(p)))
	for i, line := range p {
		p[i] = slices.Index(logs, line)
	}
	return p
}

// jumps counts the lines of output that reading on down the page would not have predicted.
func (p path) jumps() int {
	jumps, previous := 0, -1
	for _, log := range p {
		if log != previous+1 {
			jumps++
		}
		previous = log
	}
	return jumps
}

func (lv level) admits(p path) bool {
	return len(p) == lv.prints && p.jumps() >= lv.fewestJumps && p.jumps() <= lv.mostJumps
}
