package clock

// Bounds are the soonest and the latest that a moment can come on an idle machine, in milliseconds since the start.
func (c *Clock) Bounds(i Instant) (earliest, latest int) { return c.earliest(i), c.latest(i) }
