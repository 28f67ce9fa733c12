package study

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/internal/span"
	"dinotable/widgets"
)

// Review steps through a game, or stands at a staged position.
type Review struct {
	*desk
	running    bool // it steps by itself
	cancelWait func()
	guesses    guesses
	turning    turning
	kept       []byte // the study as it was opened, or last kept
}

// NewReview opens a game at its start. One that is not over is shown only as
// everyone knows it, since its players will go on.
func NewReview(shell *screen.Shell, of table.Game, ways Ways, saved store.Loaded) *Review {
	r := newReview(shell, of, ways, saved)
	if !saved.File.Foreign && !saved.Match.Status().Over() {
		r.sealed, r.viewer = true, game.Nobody
		r.kept = r.asStudy().Marshal()
	}
	return r
}

// NewDemonstration opens a staged position, or a game made to be watched, with nothing to hide.
func NewDemonstration(shell *screen.Shell, of table.Game, ways Ways, staged store.Loaded) *Review {
	r := newReview(shell, of, ways, staged)
	r.running = r.line.Len() > 0
	return r
}

func newReview(shell *screen.Shell, of table.Game, ways Ways, saved store.Loaded) *Review {
	r := &Review{desk: newDesk(shell, of, ways, saved.File, saved.Match.Fork()), cancelWait: func() {}}
	r.line.Seek(0)
	r.recalling, r.kept = true, r.asStudy().Marshal()
	r.act = func(action game.Action) {
		if r.pause(); r.follow(action) || r.branch(action) {
			r.Timeline.Play(r.cues(), r.runOn)
		}
	}
	return r
}

// Enter goes on running, if it was, and looks for where the game turned.
func (r *Review) Enter() {
	if r.runOn(); r.judgeable() && !r.turning.found && !r.turning.declined {
		r.search()
	}
}

// Leave stops.
func (r *Review) Leave() {
	r.pause()
	r.rest()
	r.stopSearch()
	r.Announcer.Hush()
}

func (r *Review) pause() {
	r.running = false
	r.closeMoment()
	r.cancelWait()
}

func (r *Review) seek(played int) {
	r.pause()
	r.rest()
	r.line.Seek(played)
}

func (r *Review) scroll(moves int) { r.seek(max(0, min(r.line.Played()+moves, r.line.Len()))) }

func (r *Review) step() {
	r.rest()
	if played := r.line.Played(); played < r.line.Len() {
		r.line.Seek(played + 1)
		r.Timeline.Play(r.cues(), r.runOn)
	}
}

func (r *Review) runOn() {
	const pause = 600 * time.Millisecond
	if r.running = r.running && r.line.Played() < r.line.Len(); r.running {
		r.cancelWait = r.Stage.After(r.Timeline.Paced(pause), r.step)
	}
}

// Draw fills the window.
func (r *Review) Draw(f *widgets.Frame) {
	played, last := r.line.Played(), r.line.Len()
	back := screen.PressIf(played > 0, func() { r.seek(played - 1) })
	forward := screen.PressIf(played < last, func() { r.pause(); r.step() })
	run := widgets.Button{Name: "run", Icon: "ui-play", Says: r.Say("name.study.run"), Tone: widgets.Onward, Press: screen.PressIf(played < last, func() { r.running = true; r.step() })}
	if r.running {
		run.Icon, run.Says, run.Press = "ui-pause", r.Say("name.study.pause"), r.pause
	}
	p := page{
		heading: func(at widgets.Rect) { r.drawGraph(f, at) },
		side:    func(at widgets.Rect) { r.drawMoves(f, at) },
		caption: r.caption(), back: back, forward: forward, scroll: r.scroll, keep: screen.PressIf(r.ways.Keep != nil, func() { r.keep(func() {}) }),
		skip: func() { r.Timeline.Stop(); r.runOn() },
		before: []widgets.Button{
			{Name: "first", Icon: "ui-first", Says: r.Say("name.study.first"), Key: fyne.KeyHome, Press: screen.PressIf(played > 0, func() { r.seek(0) })},
			{Name: "previous", Icon: "ui-back", Says: r.Say("name.study.previous"), Repeats: true, Press: back},
		},
		after: []widgets.Button{
			run, {Name: "next", Icon: "ui-next", Says: r.Say("name.study.next"), Repeats: true, Wanted: true, Press: forward},
			{Name: "last", Icon: "ui-last", Says: r.Say("name.study.last"), Key: fyne.KeyEnd, Press: screen.PressIf(played < last, func() { r.seek(last) })},
		},
	}
	if r.traits.Guess != nil {
		p.tools = []widgets.Button{r.guessButton()}
	}
	if r.turning.open != nil {
		r.showMoment(&p)
	} else if r.judgeable() {
		p.before = append([]widgets.Button{r.turningButton()}, p.before...)
	}
	if r.guessing() {
		p.overlay = r.drawGuesses
	}
	r.draw(f, p)
}

func (r *Review) caption() string {
	played, status := r.line.Played(), r.line.Status()
	switch recorded := r.file.Recorded; {
	case r.refusal != "":
		return r.refusal
	case r.guessing() && !r.Timeline.Playing():
		return r.guessCaption()
	case status.Over() && !r.Timeline.Playing():
		return sentences(table.WordEnding(r.Settings.Words, r.Table, r.players, status))
	case recorded != nil && r.line == r.lines[0] && played == r.line.Len() && !r.Timeline.Playing():
		ended := status.Ended(recorded.Winner, recorded.Reason)
		return sentences(r.Say("study.review.recorded"), sentences(table.WordEnding(r.Settings.Words, r.Table, r.players, ended)))
	case played == 0:
		return cmp.Or(string(r.file.Caption), r.Say("study.review.start", r.players[status.Turn].Named()))
	}
	return sentences(span.Isolate(r.actor(played).Name)+": "+r.Table.Describe(r.Settings.Words, r.line.Actions()[played-1])+".", r.news)
}

// actor is who made the last of a number of actions.
func (r *Review) actor(played int) seating.Player { return r.players[r.line.StatusAt(played-1).Turn] }
