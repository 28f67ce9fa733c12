package table

import (
	"time"

	"dinotable/app/internal/store"
	"dinotable/widgets"
)

var pace = map[store.Speed]float64{store.Slow: 1.5, store.Normal: 1, store.Fast: 0.5}

// timeline plays cues one after another.
type timeline struct {
	stage    *widgets.Stage
	settings *store.Settings
	begin    func(Cue)

	cues    []Cue // the first is playing
	started time.Duration
	cancel  func()
	done    func()
}

func (t *timeline) paced(length time.Duration) time.Duration {
	return time.Duration(float64(length) * pace[t.settings.Speed])
}

func (t *timeline) playing() bool { return len(t.cues) > 0 }

func (t *timeline) play(cues []Cue, done func()) {
	t.stop()
	t.cues, t.done = cues, done
	t.next()
}

func (t *timeline) next() {
	for ; t.playing(); t.cues = t.cues[1:] {
		cue := t.cues[0]
		t.begin(cue)
		if t.settings.ReducedMotion && cue.Still == 0 {
			continue
		}
		t.started = t.stage.Now()
		t.cancel = t.stage.After(t.paced(cue.Length), func() {
			t.cues = t.cues[1:]
			t.next()
		})
		return
	}
	t.done()
}

// stop ends the animation without calling back, and returns the cues that had not begun.
func (t *timeline) stop() []Cue {
	if !t.playing() {
		return nil
	}
	t.cancel()
	rest := t.cues[1:]
	t.cues = nil
	return rest
}

func (t *timeline) draw(f *widgets.Frame) {
	cue := t.cues[0]
	if f.Still {
		cue.Draw(f, cue.Still)
		return
	}
	cue.Draw(f, f.Progress(t.started, t.paced(cue.Length)))
}
