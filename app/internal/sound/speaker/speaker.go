// Package speaker owns the sound device: it opens it when first needed, plays
// effects on it, and lets it sleep in between. The game never waits for it.
package speaker

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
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
	// channels is stereo, the one layout that every driver takes.
	channels = 2
	// maxSounding bounds the din from a burst of clicks, and the memory held by a stalled device.
	maxSounding = 6
	// minRepeat keeps copies of an effect from starting together, which would only multiply its volume.
	minRepeat = 40 * time.Millisecond
)

const (
	errNoDevice words.Problem = "sound.no_device"
	errStopped  words.Problem = "sound.stopped"
)

// Speaker plays effects. Its methods are safe from any goroutine and never block.
// A program has one sound device, and so should have one Speaker at a time.
type Speaker struct {
	start    func()
	stop     func()
	requests chan request
	problem  atomic.Pointer[words.Problem]
}

type request struct {
	effect sound.Effect
	at     time.Time
}

// New returns a Speaker, which leaves the device alone until Play or Problem is called.
func New() *Speaker { return newSpeaker(openDevice) }

func newSpeaker(open func() (device, error)) *Speaker {
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{stop: stop, requests: make(chan request, queueSize)}
	s.start = sync.OnceFunc(func() { go s.run(ctx, open) })
	return s
}

// Play starts an effect over any that are sounding. One that cannot be played promptly is dropped.
func (s *Speaker) Play(effect sound.Effect) {
	if effect == sound.Silence {
		return
	}
	s.start()
	select {
	case s.requests <- request{effect, time.Now()}:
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
	for ctx.Err() == nil {
		var err error
		select {
		case r := <-s.requests:
			if time.Since(r.at) < staleAfter {
				err = out.play(r.effect)
				idle.Reset(idleAfter)
			}
		case <-idle.C:
			err = out.sleep()
		case <-ctx.Done():
		}
		if err != nil {
			return err
		}
	}
	return out.sleep()
}

// device is an open sound device. It begins awake.
type device interface {
	Start(pcm []byte) playback
	Suspend() error
	Resume() error
	Err() error
}

// playback is one effect on its way out of a device.
type playback interface {
	IsPlaying() bool
	Pause()
}

// output keeps track of what a device is playing, and of whether it is awake.
type output struct {
	device   device
	asleep   bool
	pcm      map[sound.Effect][]byte
	started  map[sound.Effect]time.Time
	sounding []playback // held until they end, because oto cuts off a player that is garbage collected
}

func newOutput(dev device) *output {
	return &output{device: dev, pcm: map[sound.Effect][]byte{}, started: map[sound.Effect]time.Time{}}
}

func (o *output) play(effect sound.Effect) error {
	if err := o.wake(); err != nil {
		return err
	}
	o.sounding = slices.DeleteFunc(o.sounding, func(p playback) bool { return !p.IsPlaying() })
	if o.pcm[effect] == nil {
		o.pcm[effect] = encode(effect.Samples())
	}
	if len(o.sounding) < maxSounding && time.Since(o.started[effect]) >= minRepeat {
		o.started[effect] = time.Now()
		o.sounding = append(o.sounding, o.device.Start(o.pcm[effect]))
	}
	return nil
}

func (o *output) wake() error {
	if !o.asleep {
		return o.device.Err()
	}
	o.asleep = false
	return o.device.Resume()
}

func (o *output) sleep() error {
	if o.asleep {
		return nil
	}
	for _, p := range o.sounding {
		p.Pause()
	}
	o.sounding, o.asleep = nil, true
	if err := o.device.Err(); err != nil {
		return err
	}
	return o.device.Suspend()
}

// encode writes each sample to every channel, as a little-endian float.
func encode(samples []float32) []byte {
	pcm := make([]byte, 0, len(samples)*channels*4)
	for _, v := range samples {
		for range channels {
			pcm = binary.LittleEndian.AppendUint32(pcm, math.Float32bits(v))
		}
	}
	return pcm
}
