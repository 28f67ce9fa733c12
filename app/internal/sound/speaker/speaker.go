// Package speaker owns the sound device: it opens it when first needed, plays
// effects and tunes on it, and lets it sleep in between. The game never waits for it.
package speaker

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
)

const (
	// idleAfter outlasts the longest effect. A device left awake burns CPU playing silence.
	idleAfter = 5 * time.Second
	// staleAfter is how late an effect may start and still belong to what is on screen.
	staleAfter = 500 * time.Millisecond
	queueSize  = 16
)

const (
	errNoDevice words.Problem = "sound.no_device"
	errStopped  words.Problem = "sound.stopped"
)

// Speaker plays effects and tunes. Its methods are safe from any goroutine and never block.
// A program has one sound device, and so should have one Speaker at a time.
type Speaker struct {
	start    func()
	stop     func()
	requests chan request
	gain     atomic.Pointer[float64]
	wanted   atomic.Pointer[music]
	retuned  chan struct{} // wanted has changed
	problem  atomic.Pointer[words.Problem]
}

type request struct {
	effect sound.Effect
	gain   float64
	at     time.Time
}

// New returns a Speaker, which leaves the device alone until there is something to play or Problem is called.
func New() *Speaker { return newSpeaker(openDevice) }

func newSpeaker(open func() (device, error)) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{stop: stop, requests: make(chan request, queueSize), retuned: make(chan struct{}, 1)}
	s.SetGain(1)
	s.wanted.Store(&music{})
	s.start = sync.OnceFunc(func() { go s.run(ctx, open) })
	return s
}

// SetGain sets how loud the coming effects are, from 0 to 1.
func (s *Speaker) SetGain(gain float64) { s.gain.Store(&gain) }

// Play starts an effect over any that are sounding. One that cannot be played promptly is dropped.
func (s *Speaker) Play(effect sound.Effect) {
	if effect == sound.Silence {
		return
	}
	s.start()
	select {
	case s.requests <- request{effect, *s.gain.Load(), time.Now()}:
	default:
	}
}

// Problem says in a plain sentence why nothing can be heard. It is nil while all is well or not yet known.
func (s *Speaker) Problem() error {
	s.start()
	if p := s.problem.Load(); p != nil {
		return *p
	}
	return nil
}

// Close silences the Speaker for good.
func (s *Speaker) Close() { s.stop() }

// run is the only goroutine that touches the device, any call to which may stall.
func (s *Speaker) run(ctx context.Context, open func() (device, error)) {
	if ctx.Err() != nil {
		return
	}
	if dev, err := open(); err != nil {
		s.problem.Store(new(errNoDevice))
	} else if s.serve(ctx, newOutput(dev)) != nil {
		s.problem.Store(new(errStopped))
	}
}

// serve plays requests until the Speaker is closed or the device fails.
func (s *Speaker) serve(ctx context.Context, out *output) error {
	idle := time.NewTimer(idleAfter)
	var fading <-chan time.Time
	for ctx.Err() == nil {
		var err error
		select {
		case r := <-s.requests:
			if time.Since(r.at) < staleAfter {
				err = out.play(r.effect, r.gain)
				idle.Reset(idleAfter)
			}
		case <-s.retuned:
			if fading == nil {
				fading = time.After(0)
			}
		case <-fading:
			wanted := *s.wanted.Load()
			if fading, err = nil, out.fadeToward(wanted); out.music != wanted {
				fading = time.After(fadeTick)
			}
			idle.Reset(idleAfter)
		case <-idle.C:
			if out.band == nil {
				err = out.sleep()
			}
		case <-ctx.Done():
		}
		if err != nil {
			return err
		}
	}
	return out.sleep()
}
