package play

import (
	"time"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// A tip stays for tipLeast, and then for as long as the narrator needs, up to tipMost.
const tipLeast, tipMost = 7 * time.Second, 16 * time.Second

// tutor shows the tips of a first game. A tip never holds a person up: playing on takes it away.
type tutor struct {
	*secrecy
	kind  game.Kind
	since int // actions before this many were not seen on this screen

	tip    *shownTip // nil unless one shows
	cancel func()
}

type shownTip struct {
	coach.Tip
	watching []game.Seat
	began    time.Duration
	then     func()
}

// teach shows a tip if there is a new one, and reports whether one shows. Once that is over, it calls back.
func (t *tutor) teach(then func()) bool {
	if t.tip != nil || t.curtained() || (t.party.InUse() && !t.ourTurn()) { // another screen's move would whisk it away
		return t.tip != nil
	}
	moment, watching := t.moment()
	tip, found := t.ways.Family.NextTip(moment, watching)
	if found {
		t.tip = &shownTip{tip, watching, t.Stage.Now(), then}
		t.cancel = t.Stage.After(t.Timeline.Paced(tipLeast), t.linger)
		t.laptop.Announcer.SayNext(t.line())
	}
	return found
}

// moment is what the room has just seen, and who looked. Behind a curtain or on a phone that is one person, and a whole round.
func (t *tutor) moment() (m coach.Moment, watching []game.Seat) {
	public, played, actions := t.Host.Listener(game.Nobody), t.Host.Played(), 1
	if watching = t.here(); t.privacy() == record.Curtain && t.holder != game.Nobody {
		watching, actions = []game.Seat{t.holder}, len(t.players)
	} else if t.party.InUse() {
		actions = len(t.players)
	}
	m = coach.Moment{View: public.Now().View, Acting: game.Nobody, Numbering: t.ways.Family.Numbering(t.viewer(played))}
	for action := max(t.since, played-actions) + 1; action <= played; action++ {
		m.Events = append(m.Events, public.EventsAt(action)...)
	}
	if t.ourTurn() {
		m.Acting = t.Host.Status().Turn
	}
	return m, watching
}

func (t *tutor) line() string { return t.tip.Line(t.Settings.Words, t.kind) }

func (t *tutor) linger() {
	const poll = 200 * time.Millisecond
	if t.laptop.Announcer.Voice.Speaking() && t.Stage.Now() < t.tip.began+tipMost {
		t.cancel = t.Stage.After(poll, t.linger)
		return
	}
	t.finish()
}

func (t *tutor) finish() {
	then := t.tip.then
	t.dismiss()
	t.laptop.Announcer.Hush()
	then()
}

// dismiss takes a tip away because the game has gone on.
func (t *tutor) dismiss() {
	if t.tip != nil {
		t.cancel()
		t.tip = nil
	}
}

// draw lays the tip over a table that has been drawn.
func (t *tutor) draw(f *widgets.Frame, m table.Moment) {
	if t.tip == nil {
		return
	}
	bubble{
		picture: t.tip.Picture, line: t.line(), about: areasOf(f, t.Table.Places(f, m), t.tip.Places),
		understood: widgets.Button{Name: "tip", Icon: "ui-check", Says: t.Say("tip.understood"), Tone: widgets.Onward, Press: t.Click(t.finish)},
		enough: widgets.Button{Name: "no tips", Text: t.Say("tip.enough"), Says: t.Say("tip.enough_says"), Tone: widgets.Inset, Small: true, Press: t.Click(func() {
			t.ways.Family.NoTips(t.tip.watching)
			t.finish()
		})},
	}.draw(f)
}
