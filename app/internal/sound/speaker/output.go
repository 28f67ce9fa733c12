package speaker

import (
	"slices"
	"time"

	"dinotable/app/internal/sound"
)

const (
	// maxSounding bounds the din from a burst of clicks, and the memory held by a stalled device.
	maxSounding = 6
	// minRepeat keeps copies of an effect from starting together, which would only multiply its volume.
	minRepeat = 40 * time.Millisecond
)

// device is an open sound device. It begins awake.
type device interface {
	Start(samples source, gain float64) playback
	Suspend() error
	Resume() error
	Err() error
}

// playback is one effect or tune on its way out of a device.
type playback interface {
	IsPlaying() bool
	SetVolume(gain float64)
	Pause()
}

// output keeps track of what a device is playing, and of whether it is awake.
type output struct {
	device   device
	asleep   bool
	samples  map[sound.Effect]recording
	started  map[sound.Effect]time.Time
	sounding []playback // held until they end, because oto cuts off a player that is garbage collected
	music    music
	band     playback // of the music, if there is any
}

func newOutput(dev device) *output {
	return &output{device: dev, samples: map[sound.Effect]recording{}, started: map[sound.Effect]time.Time{}}
}

func (o *output) play(effect sound.Effect, gain float64) error {
	if err := o.wake(); err != nil {
		return err
	}
	o.sounding = slices.DeleteFunc(o.sounding, func(p playback) bool { return !p.IsPlaying() })
	if o.samples[effect] == nil {
		o.samples[effect] = effect.Samples()
	}
	if len(o.sounding) < maxSounding && time.Since(o.started[effect]) >= minRepeat {
		o.started[effect] = time.Now()
		o.sounding = append(o.sounding, o.device.Start(new(o.samples[effect]), gain))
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
	o.stopMusic()
	o.sounding, o.asleep = nil, true
	if err := o.device.Err(); err != nil {
		return err
	}
	return o.device.Suspend()
}
