package table

import (
	"context"
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// hint is the advice for the person on turn. It comes from that seat's
// knowledge, so it shows only when the seat's pieces do.
type hint struct {
	advice bot.Advice // empty while it is thought out
	heeded bool       // something has been picked up since, and the prompt is needed again
	cancel func()
}

// hintPress is nil unless a person may act.
func (s *Session) hintPress() func() {
	status := s.match.Status()
	if status.Over() || !s.players[status.Turn].Person() || s.curtained() || s.timeline.Playing() {
		return nil
	}
	return s.askForHint
}

func (s *Session) askForHint() {
	s.refusal = nil
	s.table.Reset()
	s.host.Announcer.Play(sound.Click)
	if s.hint == nil {
		s.thinkOfHint()
	}
	s.hint.heeded = false
	s.host.Announcer.Say(s.hintSpeech())
}

func (s *Session) thinkOfHint() {
	known, seed, budget := s.match.Knowledge(s.match.Status().Turn), bot.SeedFor(s.file.Seed, s.match.Played()), s.host.Thinking
	ctx, cancel := context.WithCancel(context.Background())
	s.hint = &hint{cancel: cancel}
	var advice bot.Advice
	s.host.Stage.Background(func() { advice = bot.Hint(ctx, known, seed, budget) }, func() {
		if ctx.Err() != nil {
			return
		}
		if s.hint.advice = advice; !s.overheard() {
			s.host.Announcer.Say(s.hintSpeech())
		}
	})
}

func (s *Session) heedHint() {
	if _, shown := s.shownAdvice(); shown {
		s.hint.heeded = true
	}
}

func (s *Session) dropHint() {
	if s.hint != nil {
		s.hint.cancel()
		s.hint = nil
	}
}

// askerAlone reports whether the screen may show the secrets of the player on turn.
func (s *Session) askerAlone() bool {
	return !s.overheard() || s.viewer(s.match.Played()) == s.match.Status().Turn
}

func (s *Session) shownAdvice() (advice bot.Advice, shown bool) {
	if s.hint == nil || s.hint.advice.Action == "" || !s.askerAlone() {
		return advice, false
	}
	return s.hint.advice, true
}

// hintText does not even tell the room whether the hint is ready: a quick one would betray a forced move.
func (s *Session) hintText() string {
	if advice, shown := s.shownAdvice(); shown {
		return s.say(words.Key("hint.reason." + advice.Reason))
	}
	if s.askerAlone() {
		return s.say("hint.thinking")
	}
	return s.peekForHint()
}

func (s *Session) peekForHint() string {
	seat := s.match.Status().Turn
	return s.say("hint.peek", s.players[seat].Named(), words.Text("Key", string(peekKeys[seat])))
}

// hintSpeech is what the whole room may hear of the hint.
func (s *Session) hintSpeech() string {
	switch _, ready := s.shownAdvice(); {
	case s.overheard() && s.privacy() != record.Curtain:
		return s.peekForHint()
	case s.overheard() || !ready:
		return ""
	}
	return s.hintText()
}

func (s *Session) drawHintCaption(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	f.Put(widgets.Ring{Colour: theme.Lamp, Radius: 22}, at.Inset(-3))
	inner := at.Inset(7).Moved(0, -2)
	f.Put(widgets.Picture{Name: "ui-hint"}, inner.CutLeft(inner.H))
	if speech := s.hintSpeech(); speech != "" {
		f.Button(s.repeatButton(speech), inner.CutRight(inner.H))
	}
	f.Text(s.hintText(), 21, inner.Centre().Around(inner.W-16, inner.H+4))
}

// drawAdvice rings what is to be pressed, over a table that has been drawn.
// It moves neither the focus nor the pointing hand, which would outlast a peek.
func (s *Session) drawAdvice(f *widgets.Frame, m Moment, advice bot.Advice) {
	places := s.table.Places(f, m)
	var areas []widgets.Rect
	for _, name := range s.table.Presses(advice.Action) {
		if i := slices.IndexFunc(places, func(place Place) bool { return place.Name == name }); i >= 0 {
			areas = append(areas, places[i].Area)
		} else if spot, found := f.Spot(name); found {
			areas = append(areas, spot.Area)
		}
	}
	areas = slices.Compact(areas) // an egg may go round to where it lies
	for _, area := range areas {
		f.Put(widgets.Ring{Colour: theme.Lamp, Radius: min(area.W, area.H) * 0.24}, area.Inset(-7))
	}
	switch len(areas) {
	case 1:
		lamp := areas[0].At(1, 0).Around(48, 48)
		f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 2.5}, lamp)
		f.Put(widgets.Picture{Name: "ui-hint"}, lamp.Inset(5))
	case 2:
		from, to := areas[0], areas[1]
		shift := 0.25 * from.W / from.Centre().Distance(to.Centre()) // clear of the piece's face
		f.Arrow(from.Toward(to, shift), from.Toward(to, 1+shift), theme.Lamp)
	}
}
