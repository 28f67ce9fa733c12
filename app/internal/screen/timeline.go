package screen

import (
	"cmp"
	"time"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/widgets"
)

var pace = map[settings.Speed]float64{settings.Slow: 1.5, settings.Normal: 1, settings.Fast: 0.5}

// Timeline plays cues one after another.
type Timeline struct {
	stage *widgets.Stage
	speed *settings.Speed
	begin func(table.Cue)
	// Speaking holds a spoken cue on the screen until its sentence is over. It is nil where cues are not spoken.
	Speaking func() bool

	cues    []table.Cue // the first is playing
	started time.Duration
	cancel  func()
	done    func()
}

// NewTimeline makes a timeline that tells begin of each cue as it starts.
func NewTimeline(stage *widgets.Stage, speed *settings.Speed, begin func(table.Cue)) *Timeline {
	return &Timeline{stage: stage, speed: speed, begin: begin}
}

// Paced is a length of time at the chosen speed.
func (t *Timeline) Paced(length time.Duration) time.Duration {
	return time.Duration(float64(length) * pace[*t.speed])
}

// Playing reports whether a cue is on the screen.
func (t *Timeline) Playing() bool { return len(t.cues) > 0 }

// Play starts some cues, and calls done after the last.
func (t *Timeline) Play(cues []table.Cue, done func()) {
	t.Stop()
	t.cues, t.done = cues, done
	t.next()
}

func (t *Timeline) next() {
	for ; t.Playing(); t.cues = t.cues[1:] {
		cue := t.cues[0]
		leftOut := t.stage.Still && cue.Still == 0
		if leftOut && len(t.cues) > 1 && t.cues[1].Sound != sound.Silence { // the two would start together
			cue.Sound, cue.Voice = sound.Silence, sound.Silence
		}
		if t.begin(cue); leftOut {
			continue
		}
		t.started = t.stage.Now()
		t.cancel = t.stage.After(t.Paced(cue.Length), t.endCue)
		return
	}
	t.done()
}

func (t *Timeline) endCue() {
	const poll = 100 * time.Millisecond
	if cue := t.cues[0]; cue.Caption != "" && !cue.Quiet && !cue.Hasty && t.Speaking != nil && t.Speaking() {
		t.cancel = t.stage.After(poll, t.endCue)
		return
	}
	t.cues = t.cues[1:]
	t.next()
}

// Stop ends the animation without calling back.
func (t *Timeline) Stop() {
	if t.Playing() {
		t.cancel()
		t.cues = nil
	}
}

// Finish jumps to the end. The cues that it passes keep their captions, but make no sound.
func (t *Timeline) Finish() {
	if !t.Playing() {
		return
	}
	for _, cue := range t.cues[1:] {
		cue.Sound, cue.Voice, cue.Quiet = sound.Silence, sound.Silence, true
		t.begin(cue)
	}
	t.Stop()
	t.done()
}

// Draw draws the cue that is playing.
func (t *Timeline) Draw(f *widgets.Frame) {
	cue := t.cues[0]
	if f.Still {
		cue.Draw(f, cmp.Or(cue.Still, 1))
		return
	}
	cue.Draw(f, f.Progress(t.started, t.Paced(cue.Length)))
}
