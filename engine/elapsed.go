package engine

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"loopquiz/engine/internal/sim"
	"loopquiz/engine/trace"
)

// A program that reads the clock is run again with clocks that read a little differently. A number that moves with
// them, and not with the date or the machine's speed, is an elapsed time, however the program derived it.

// maxTimedOrders is how many orders of one program have their elapsed times worked out.
const maxTimedOrders = 24

// distinct turns the runs that one runtime's exploration found into the orders that people tell apart.
func (c compiled) distinct(config sim.Config, found []Order, readClock bool) (orders []Order, unpredictable Unpredictable) {
	timed := readClock && c.showsClock(config, found)
	for _, order := range found {
		if i := slices.IndexFunc(orders, order.sameOutput); i >= 0 {
			orders[i].absorb(order)
			continue
		}
		if timed && unpredictable == "" && (len(orders) == maxTimedOrders || !c.findReadings(config, &order)) {
			unpredictable = PrintsClock
		}
		orders = append(orders, order)
	}
	return orders, unpredictable
}

// showsClock reports whether the usual order changes when the clock reads otherwise.
func (c compiled) showsClock(config sim.Config, found []Order) bool {
	config.Skewed, config.Reading = true, sim.Drifting
	skewed, err := c.run(config)
	switch {
	case err != nil || found[0].hasReadings():
		return true
	case slices.Equal(skewed.Lines, found[0].Lines):
		return false
	}
	_, raced := Result{Orders: found}.Find(skewed.Lines)
	return !raced || aligned(found[0].Entries, skewed.Entries) != nil
}

// findReadings marks the elapsed times in an order. It reports false if the clock shows in any other way.
func (c compiled) findReadings(config sim.Config, order *Order) bool {
	config.Path = order.Path
	under := func(reading sim.Reading) [][]trace.Reading {
		config.Reading, config.Skewed = reading, reading == sim.Shifted
		outcome, err := c.run(config)
		if err != nil {
			return nil
		}
		return aligned(order.Entries, outcome.Entries)
	}
	shifted, drifting := under(sim.Shifted), under(sim.Drifting)
	if shifted == nil || drifting == nil {
		return false
	}
	prompt, early, late := under(sim.Prompt), under(sim.Early), under(sim.Late)
	for i := range order.Entries {
		entry := &order.Entries[i]
		_, numbers := numbersIn(*entry)
		entry.Readings = nil
		for n, number := range numbers {
			usual := number.Nominal
			if math.Abs(shifted[i][n].Nominal-usual) >= 1 && entry.Stream.IsOutput() {
				return false
			}
			for _, other := range [...][][]trace.Reading{drifting, prompt, early, late} {
				if other != nil {
					number.Min, number.Max = min(number.Min, other[i][n].Nominal), max(number.Max, other[i][n].Nominal)
				}
			}
			if prompt != nil {
				number.Nominal = tidy(prompt[i][n].Nominal)
			}
			// A small number that only a late clock moves is a count, not a time.
			const smallest = 10
			if number.Unit != "" || drifting[i][n].Nominal != usual || number.Min < number.Max && usual >= smallest {
				number.Min = min(number.Min, number.Nominal)
				entry.Readings = append(entry.Readings, number)
			}
		}
	}
	return true
}

// tidy drops the fraction of a millisecond that a reading of performance.now has.
func tidy(value float64) float64 {
	const thousandths, large = 1000, 10
	if value >= large {
		return math.Round(value)
	}
	return math.Round(value*thousandths) / thousandths
}

// aligned gives the numbers in each of the other entries, or nil if the two runs differ in more than numbers.
func aligned(entries, others []trace.Entry) [][]trace.Reading {
	if len(entries) != len(others) {
		return nil
	}
	numbers := make([][]trace.Reading, len(entries))
	for i, other := range others {
		var frame string
		frame, numbers[i] = numbersIn(other)
		if own, _ := numbersIn(entries[i]); own != frame || other.Line != entries[i].Line {
			return nil
		}
	}
	return numbers
}

// numbersIn takes the numbers out of an entry. Space is left out of the rest, since it pads numbers in columns.
func numbersIn(entry trace.Entry) (frame string, numbers []trace.Reading) {
	if len(entry.Readings) > 0 && entry.Readings[0].Unit != "" {
		return entry.Replace(func(trace.Reading) string { return "#" }), slices.Clone(entry.Readings)
	}
	const digits = "0123456789"
	var rest strings.Builder
	for at := 0; at < len(entry.Text); {
		after := strings.TrimLeft(entry.Text[at:], digits)
		if len(after) == len(entry.Text)-at {
			if entry.Text[at] > ' ' {
				rest.WriteByte(entry.Text[at])
			}
			at++
			continue
		}
		if len(after) > 1 && after[0] == '.' && strings.IndexByte(digits, after[1]) >= 0 {
			after = strings.TrimLeft(after[1:], digits)
		}
		text := entry.Text[at : len(entry.Text)-len(after)]
		value, _ := strconv.ParseFloat(text, 64)
		numbers = append(numbers, trace.Reading{Text: text, Offset: at, Nominal: value, Min: value, Max: value})
		rest.WriteByte(0)
		at += len(text)
	}
	return rest.String(), numbers
}

func (o Order) hasReadings() bool {
	return slices.ContainsFunc(o.Entries, func(e trace.Entry) bool { return len(e.Readings) > 0 })
}

func outputOf(entries []trace.Entry) []trace.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e trace.Entry) bool { return !e.Stream.IsOutput() })
}

// sameOutput reports whether the order prints what a known one does, but for elapsed times within that one's bounds.
func (o Order) sameOutput(known Order) bool {
	if slices.Equal(o.Lines, known.Lines) {
		return true
	}
	return known.hasReadings() && slices.EqualFunc(outputOf(o.Entries), outputOf(known.Entries), withinBounds)
}

func withinBounds(entry, known trace.Entry) bool {
	frame, numbers := numbersIn(entry)
	knownFrame, knownNumbers := numbersIn(known)
	return frame == knownFrame && slices.EqualFunc(numbers, knownNumbers, func(number, bounds trace.Reading) bool {
		if i := slices.IndexFunc(known.Readings, func(r trace.Reading) bool { return r.Offset == bounds.Offset }); i >= 0 {
			bounds = known.Readings[i]
		}
		return bounds.Min <= number.Nominal && number.Nominal <= bounds.Max
	})
}

// absorb takes in an order with the same output, and keeps the places of its errors if they are new.
func (o *Order) absorb(other Order) {
	const maxVariants = 64
	sameErrors := func(a, b trace.Entry) bool { return a.Stream == b.Stream && (a.Stream.IsOutput() || a.Text == b.Text) }
	for _, entries := range append(other.Variants, other.Entries) {
		known := func(variant []trace.Entry) bool { return slices.EqualFunc(variant, entries, sameErrors) }
		if known(o.Entries) || slices.ContainsFunc(o.Variants, known) || len(o.Variants) == maxVariants {
			continue
		}
		if output := outputOf(o.Entries); len(output) == len(outputOf(entries)) { // these have their readings marked
			for i := range entries {
				if entries[i].Stream.IsOutput() {
					entries[i], output = output[0], output[1:]
				}
			}
		}
		o.Variants = append(o.Variants, entries)
	}
}
