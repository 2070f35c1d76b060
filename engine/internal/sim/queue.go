package sim

// Queue is a first-in, first-out line.
type Queue[T any] struct {
	items []T
}

// Len is the number of items waiting.
func (q *Queue[T]) Len() int { return len(q.items) }

// Items are those waiting, in order.
func (q *Queue[T]) Items() []T { return q.items }

// Push adds an item at the back.
func (q *Queue[T]) Push(item T) { q.items = append(q.items, item) }

// Pop takes the item at the front. The queue must not be empty.
func (q *Queue[T]) Pop() T {
	var zero T
	item := q.items[0]
	q.items[0] = zero
	q.items = q.items[1:]
	return item
}

// Take empties the queue and returns what was in it.
func (q *Queue[T]) Take() []T {
	items := q.items
	q.items = nil
	return items
}
