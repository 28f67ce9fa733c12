package core

// Chart says how far each square is from somewhere.
type Chart [Squares]uint8

// Far is the distance to a square that cannot be reached.
const Far = 60

// Flood charts the steps from a square. A way passes through open squares, and takes a step longer
// through slow ones. Any other square can only end it.
func (c *Chart) Flood(from Square, open, slow Set) {
	*c = nowhere
	c[from%Squares] = 0
	front, seen, delayed := Only(from), Only(from), Set{}
	for steps := uint8(1); steps < Far && front.Or(delayed).Any(); steps++ {
		reached := front.Grown().Without(seen)
		seen, front, delayed = seen.Or(reached), reached.And(open).Or(delayed), reached.And(slow)
		for reached.Any() {
			c[reached.Pop()%Squares] = steps
		}
	}
}

// At is the steps to a square of the board.
func (c *Chart) At(s Square) int { return int(c[s%Squares]) }

var nowhere = func() (c Chart) {
	for at := range c {
		c[at] = Far
	}
	return c
}()
