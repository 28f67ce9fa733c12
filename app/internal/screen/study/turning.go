package study

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/hindsight"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/internal/roster"
	"dinotable/theme"
	"dinotable/widgets"
)

// turning is the search for where a finished game turned, and what it has found.
type turning struct {
	cancel   func() // nil unless it is under way
	percent  *atomic.Int32
	declined bool // it was cancelled by hand, and so does not begin again by itself
	found    bool
	moments  []hindsight.Moment
	open     *hindsight.Moment // on the table, just before its action
	viewer   game.Seat         // to go back to
}

var verdictIcons = map[roster.Verdict]assets.Picture{roster.Good: "ui-star", roster.Unlucky: "fx-puff", roster.Mistake: "ui-warning"}

// judgeable is true of a game that is over, and of an open study or another program's record, which nobody here is still playing.
func (r *Review) judgeable() bool {
	whole := r.lines[0]
	return r.ways.PlayOn != nil && whole.Len() > 0 && !r.sealed && (r.file.Foreign || r.file.Study == record.OpenStudy || whole.StatusAt(whole.Len()).Over())
}

func (r *Review) search() {
	const redrawEvery = 200 * time.Millisecond
	whole := r.lines[0]
	at := whole.Played()
	whole.Seek(whole.Len())
	played := whole.Unveil()
	whole.Seek(at)

	ctx, cancel := context.WithCancel(context.Background())
	percent := &atomic.Int32{}
	r.turning.cancel, r.turning.percent = cancel, percent
	var tick func()
	tick = func() {
		if ctx.Err() == nil {
			r.Stage.After(redrawEvery, tick)
		}
	}
	tick()
	var moments []hindsight.Moment
	r.Stage.Background(func() {
		moments, _ = hindsight.Find(ctx, played, r.ways.Nodes, func(share float64) { percent.Store(int32(100 * share)) }) // ctx tells of failure
	}, func() {
		if ctx.Err() == nil {
			r.stopSearch()
			r.turning.found, r.turning.moments = true, moments
		}
	})
}

func (r *Review) stopSearch() {
	if r.turning.cancel != nil {
		r.turning.cancel()
		r.turning.cancel = nil
	}
}

// turningButton shows the search's progress and cancels it, or else goes to the next moment.
func (r *Review) turningButton() widgets.Button {
	button := widgets.Button{Name: "turning", Icon: "ui-wand", Says: r.Say("turning.button"), Key: fyne.KeyT, Press: r.search}
	if r.turning.found {
		button.Tone, button.Press = widgets.Onward, r.nextMoment
	} else if r.turning.cancel != nil {
		button.Name, button.Icon, button.Text, button.Says = "stop looking", "ui-close", fmt.Sprint(r.turning.percent.Load(), "%"), r.Say("turning.stop")
		button.Press = func() {
			r.stopSearch()
			r.turning.declined = true
		}
	}
	return button
}

// nextMoment goes round, from the place that the review has reached.
func (r *Review) nextMoment() {
	moments, from := r.turning.moments, r.line.Played()
	if len(moments) == 0 {
		r.Dialogs.Notify("ui-wand", r.Say("turning.nothing"))
		return
	}
	if r.turning.open != nil {
		from++
	}
	next := moments[max(0, slices.IndexFunc(moments, func(m hindsight.Moment) bool { return m.Number > from }))]
	r.take(r.lines[0])
	r.seek(next.Number - 1)
	r.turning.open, r.turning.viewer, r.viewer = &next, r.viewer, next.Seat
	r.Announcer.Say(r.momentCaption())
}

func (r *Review) closeMoment() {
	if r.turning.open != nil {
		r.turning.open, r.viewer = nil, r.turning.viewer
	}
}

func (r *Review) momentCaption() string {
	m, w := r.turning.open, r.Settings.Words
	caption := sentences(r.Say(words.Key("turning.verdict."+m.Verdict), r.players[m.Seat].Named()), m.Why(w))
	if m.Verdict == roster.Mistake {
		return sentences(caption, r.Say("turning.better", words.Text("Move", r.Table.Describe(w, m.Better))))
	}
	return caption
}

// showMoment has a page show the move that was played and, after a mistake, the better one in green.
func (r *Review) showMoment(p *page) {
	m := r.turning.open
	p.caption, p.before = r.momentCaption(), []widgets.Button{{Name: "next", Icon: "ui-play", Says: r.Say("name.study.next"), Press: p.forward}}
	p.after = []widgets.Button{
		{Name: "play on", Icon: "ui-again", Text: r.Say("turning.play_on"), Small: true, Press: r.playOn},
		{Name: "turning", Icon: "ui-wand", Text: r.Say("turning.next"), Small: true, Key: fyne.KeyT, Tone: widgets.Onward, Wanted: true, Press: r.nextMoment},
	}
	p.pointing = func(f *widgets.Frame, places []table.Place) {
		played := screen.MarksAlong(r.Table.Trace(m.Seat, m.Action)...)
		if m.Verdict != roster.Mistake {
			screen.DrawMarks(f, places, played, screen.PenColour)
			return
		}
		screen.DrawMarks(f, places, played, theme.Red.Colour)
		screen.DrawMarks(f, places, screen.MarksAlong(r.Table.Trace(m.Seat, m.Better)...), betterColour)
	}
}

var betterColour = theme.RGB(0x3CE05A)

// playOn begins a game of its own from the moment, and leaves this one as it is.
func (r *Review) playOn() {
	r.ways.PlayOn(&record.Record{
		Setup: r.file.Setup, Seed: r.file.Seed, Seats: slices.Clone(r.file.Seats), Privacy: r.file.Privacy,
		Title: record.Name(r.Say("turning.title")), Actions: slices.Clone(r.line.Actions()[:r.line.Played()]),
	})
}

// verdictOn is the icon for a numbered action of the line on the table, or empty.
func (r *Review) verdictOn(number int) assets.Picture {
	if at := slices.IndexFunc(r.turning.moments, func(m hindsight.Moment) bool { return m.Number == number }); at >= 0 && r.line == r.lines[0] {
		return verdictIcons[r.turning.moments[at].Verdict]
	}
	return ""
}
