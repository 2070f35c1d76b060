package browser

// These are for a policy that runs the loop from inside a callback, as no browser does.

func (b *browser) nestedTurn() bool { return b.nest(b.nextTurn()) }

func (b *browser) nestedTimers() {
	b.turn.began = b.Clock.Now()
	b.collectTimers()
	for b.tasks.first(timerTasks).Job != nil {
		b.nest(&turn{due: b.Clock.Now(), run: func() { b.runFrom(timerTasks) }})
	}
}

func (b *browser) nest(next *turn) bool {
	if next == nil {
		return false
	}
	depth := b.depth
	b.depth = 0
	b.take(next)
	b.depth = depth
	return true
}
