package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"dinotable/app/internal/sound"
)

const (
	// channels is stereo, the one layout that every driver takes.
	channels = 2
	// maxSounding bounds the din from a burst of clicks, and the memory held by a stalled device.
	maxSounding = 6
	// minRepeat keeps copies of an effect from starting together, which would only multiply its volume.
	minRepeat = 40 * time.Millisecond
)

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
