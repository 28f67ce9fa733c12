package widgets

import "time"

// lifeSpan is how long characters go on stirring after a press. Then the window rests.
const lifeSpan = 4500 * time.Millisecond

// Stirs reports whether a character is in the middle of a small movement, such as a
// blink. Each stirs once after a press, at a time that depends only on the clock and
// on who, so who must be public: a seat or a square, and never what stands there.
func (f *Frame) Stirs(who int, length time.Duration) bool {
	if f.Still {
		return false
	}
	const golden = 0.618033988749895 // its multiples spread evenly
	turns := golden * float64(who+int(f.stirred/(100*time.Millisecond)))
	share := turns - float64(int(turns))
	start := f.stirred + time.Duration((0.1+0.9*share)*float64(lifeSpan-length))
	switch {
	case f.Now < start:
		f.wake(start)
	case f.Now < start+length:
		f.wake(start + length)
		return true
	}
	return false
}

// wake asks for one more frame at a time, and none until then.
func (f *Frame) wake(at time.Duration) {
	if f.wakeAt == 0 || at < f.wakeAt {
		f.wakeAt = at
	}
}
