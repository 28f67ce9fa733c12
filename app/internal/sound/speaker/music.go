package speaker

import (
	"time"

	"dinotable/app/internal/sound"
)

// Music fades by fadeStep of its full gain at every fadeTick, so that it never starts or stops with a click.
const (
	fadeStep = 0.0625
	fadeTick = 30 * time.Millisecond
)

// music is a tune at a gain. The zero value is none.
type music struct {
	tune sound.Tune
	gain float64
}

// Accompany plays a tune round and round at a gain from 0 to 1, in place of any other. Zero stops it.
func (s *Speaker) Accompany(tune sound.Tune, gain float64) {
	var wanted music
	if tune != 0 {
		wanted = music{tune, gain}
		s.start()
	}
	if *s.wanted.Swap(&wanted) == wanted {
		return
	}
	select {
	case s.retuned <- struct{}{}:
	default: // the news is already waiting
	}
}

// fadeToward takes one step toward the wanted music. One tune fades out before the next comes in.
func (o *output) fadeToward(wanted music) error {
	if o.music == wanted {
		return nil
	}
	if err := o.wake(); err != nil {
		return err
	}
	switch {
	case o.music.tune == wanted.tune:
		o.fadeTo(wanted.gain)
	case o.music.gain > 0:
		o.fadeTo(0)
	default:
		o.stopMusic()
		if wanted.tune != 0 {
			o.music.tune, o.band = wanted.tune, o.device.Start(wanted.tune.Loop(), 0)
		}
	}
	return nil
}

func (o *output) fadeTo(gain float64) {
	o.music.gain = max(o.music.gain-fadeStep, min(gain, o.music.gain+fadeStep))
	o.band.SetVolume(o.music.gain)
}

func (o *output) stopMusic() {
	if o.band != nil {
		o.band.Pause()
	}
	o.music, o.band = music{}, nil
}
