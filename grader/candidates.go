package grader

import (
	"sync"

	"loopquiz/engine"
	"loopquiz/exercises/misconception"
	"loopquiz/grader/internal/answer"
)

// Trial runs the key's program under misconceptions.
func (k *Key) Trial() *misconception.Trial { return k.believed() }

func (k *Key) newTrial() *misconception.Trial {
	return misconception.Try(k.engine, k.Program, k.Model, k.Result)
}

// candidates are wrong orders that an answer may be, with a reader that knows their lines.
type candidates struct {
	orders []engine.Order
	reader *answer.Reader // nil if there are none
}

func (k *Key) newCandidates(orders []engine.Order) candidates {
	if len(orders) == 0 {
		return candidates{}
	}
	return candidates{orders, k.newReader(orders)}
}

// findUsualMistakes lists the orders of the trial's predictions, and after them those that other runtimes usually print.
func (k *Key) findUsualMistakes() candidates {
	var rivals []engine.Order
	var running sync.WaitGroup
	running.Go(func() { rivals = k.usualRivals() })
	believed := ordersOf(k.Trial().All())
	running.Wait()
	return k.newCandidates(append(believed, rivals...))
}

func ordersOf(predictions []misconception.Prediction) []engine.Order {
	orders := make([]engine.Order, len(predictions))
	for i, p := range predictions {
		orders[i] = p.Order
	}
	return orders
}

// readAgainst returns the indexes of the candidates that an answer is, and its lines of output, each known one
// spelled as in Order.Lines.
func (k *Key) readAgainst(v Verdict, c candidates) (spells []int, lines []string) {
	if c.reader == nil {
		return nil, v.Lines
	}
	reading, _ := c.reader.Read(v.typed)
	if reading.Doubt != "" {
		reading.Spells = nil
	}
	shown := k.Result.Orders[0]
	if reading.Spells != nil {
		shown = c.orders[reading.Spells[0]]
	}
	return reading.Spells, withoutErrors(reading.Lines, answer.ConsoleLines(shown.Entries))
}

// isBelieved reports whether a learner with a misconception might have typed this very answer.
func (k *Key) isBelieved(v Verdict) bool {
	spells, _ := k.readAgainst(v, k.newCandidates(ordersOf(k.Trial().All())))
	return len(spells) > 0
}
