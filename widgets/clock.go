package widgets

import "time"

// Clock is the stage's time and its queue. Every callback runs on the UI
// goroutine, except the work of Background.
type Clock interface {
	Now() time.Duration
	// After calls back once, unless it is cancelled first.
	After(wait time.Duration, then func()) (cancel func())
	// EachFrame calls back before every frame, until it is stopped.
	EachFrame(tick func()) (stop func())
	// Background does work on another goroutine, and then calls back.
	Background(work, then func())
}
