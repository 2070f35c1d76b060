package promise

// Reopen makes the next Close call the iterator's return method, though the iterator has ended or thrown.
func (it *AsyncIterator) Reopen() { it.open = true }
