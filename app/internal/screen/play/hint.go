package play

import (
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game/bot"
	"dinotable/theme"
	"dinotable/widgets"
)

// adviser gives the person on turn a hint. It comes from that seat's
// knowledge, so it shows only when the seat's pieces do.
type adviser struct {
	*secrecy
	asked  bool       // this turn
	advice bot.Advice // empty while it is thought out
	heeded bool       // something has been picked since, and the prompt is needed again
	cancel func()
}

func (a *adviser) ask() {
	a.begun, a.heeded = false, false
	a.Table.Reset()
	a.Announcer.Play(sound.Click)
	if !a.asked {
		a.asked, a.cancel = true, a.Host.Listener(a.Host.Status().Turn).Advise(func(advice bot.Advice) {
			if a.advice = advice; !a.overheard() {
				a.heeded = false
				a.Announcer.Say(a.speech())
			}
		})
	}
	a.Announcer.Say(a.speech())
}

func (a *adviser) drop() {
	if a.asked {
		a.cancel()
		a.asked, a.advice = false, bot.Advice{}
	}
}

// askerAlone reports whether the screen may show the secrets of the player on turn.
func (a *adviser) askerAlone() bool {
	return !a.overheard() || a.viewer(a.Host.Played()) == a.Host.Status().Turn
}

// showing reports whether the bar has the hint in place of the prompt.
func (a *adviser) showing() bool { return a.asked && !a.heeded }

func (a *adviser) ready() bool { return a.advice.Action != "" }

// text does not even tell the room whether the hint is ready: a quick one would betray a forced move.
func (a *adviser) text() string {
	switch {
	case !a.askerAlone():
		return a.Say("hint.peek", a.onTurn().Named())
	case !a.ready():
		return a.Say("hint.thinking")
	}
	return a.Say(words.Key("hint.reason." + a.advice.Reason))
}

// speech is what the whole room may hear of the hint.
func (a *adviser) speech() string {
	if a.askerAlone() && (a.overheard() || !a.ready()) {
		return ""
	}
	return a.text()
}

func (a *adviser) drawCaption(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	f.Put(widgets.Ring{Colour: theme.Lamp, Radius: 22}, at.Inset(-3))
	inner := at.Inset(7).Moved(0, -2)
	f.Put(widgets.Picture{Name: "ui-hint"}, inner.CutLeft(endWidth))
	if speech := a.speech(); speech != "" && a.phone == nil {
		f.Button(a.repeatButton(speech), inner.CutRight(endWidth))
	}
	f.Text(a.text(), 21, inner.Centre().Around(inner.W-16, inner.H+4))
}

// drawAdvice marks what is to be pressed for the advice, over a table that has been drawn.
func (a *adviser) drawAdvice(f *widgets.Frame, m table.Moment) {
	if !a.ready() || !a.askerAlone() {
		return
	}
	f.Guide = f.Guide && !a.overheard()                       // it would point elsewhere
	names := slices.Compact(a.Table.Presses(a.advice.Action)) // an egg may go round to where it lies
	areas := areasOf(f, a.Table.Places(f, m), names)
	done := 0
	if a.heeded {
		done = 1 + slices.IndexFunc(areas, func(area widgets.Rect) bool { return area.Contains(f.Pressed) })
	}
	if done == len(areas) {
		return // the table asks to confirm
	}
	// The focus would outlast a peek. A player who has picked something else is left to it.
	if !a.overheard() && (done > 0 || !a.heeded) {
		f.Want(names[done])
	}
	markHint(f, areas)
}

// areasOf finds each spot, or else the place where it will be once something has been picked.
func areasOf(f *widgets.Frame, places []table.Place, names []widgets.SpotName) (areas []widgets.Rect) {
	for _, name := range names {
		if spot, found := f.Spot(name); found {
			areas = append(areas, spot.Area)
		} else if i := slices.IndexFunc(places, func(place table.Place) bool { return place.Name == name }); i >= 0 {
			areas = append(areas, places[i].Area)
		}
	}
	return areas
}

func markHint(f *widgets.Frame, areas []widgets.Rect) {
	for _, area := range areas {
		f.Put(widgets.Ring{Colour: theme.Lamp, Radius: min(area.W, area.H) * 0.24}, area.Inset(-5))
	}
	from, to := areas[0], areas[len(areas)-1]
	if from == to {
		lamp := from.At(1, 0).Around(48, 48)
		f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 2.5}, lamp)
		f.Put(widgets.Picture{Name: "ui-hint"}, lamp.Inset(5))
		return
	}
	// The arrow keeps clear of the pictures at its ends, as far as it has room to.
	widths := from.Centre().Distance(to.Centre()) / from.W
	start := 0.22 / widths
	end := max(1-start, start+0.95/widths)
	f.Arrow(from.Toward(to, start), from.Toward(to, end), theme.Lamp)
}
