package play

import (
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/game"
	"dinotable/widgets"
)

// barButtons leaves a phone only what belongs to its seat.
func (s *Screen) barButtons() (left, right []widgets.Button) {
	hint := screen.PressIf(!s.Host.Strict() && s.ourTurn() && !s.secrecy.curtained() && !s.Timeline.Playing(), func() {
		s.caption.refusal = nil
		s.peek.prolong()
		s.tutor.dismiss()
		s.adviser.ask()
	})
	left = []widgets.Button{
		{Name: "home", Says: s.Say("bar.home"), Icon: "ui-home", Press: s.ways.Home},
		{Name: "undo", Says: s.Say("bar.undo"), Icon: "ui-undo", Press: s.undo(), Key: fyne.KeyPageUp, Repeats: true},
		{Name: "redo", Says: s.Say("bar.redo"), Icon: "ui-redo", Press: s.Host.Redo(s.here()), Key: fyne.KeyPageDown, Repeats: true},
	}
	right = []widgets.Button{
		{Name: "settings", Says: s.Say("bar.settings"), Icon: "ui-settings", Press: s.ways.OpenSettings},
		{Name: "rules", Says: s.Say("bar.rules"), Icon: "ui-rules", Key: fyne.KeyF1, Press: s.ways.OpenRules},
		{Name: "hint", Says: s.Say("bar.hint"), Icon: "ui-hint", Key: fyne.KeyH, Press: hint},
	}
	skippable := s.phone == nil && s.peopleOut()
	if skippable {
		right[len(right)-1] = widgets.Button{Name: "skip to the end", Says: s.Say("bar.skip"), Icon: "ui-last", Tone: widgets.Onward, Wanted: true, Press: screen.PressIf(!s.skipping, s.skipToTheEnd)}
	}
	switch phones := s.phonesButton(s.Say("phones.play"), s.secrecy.secretive && s.secrecy.curtained()); {
	case s.phone != nil:
		return left[1:], right[1:]
	case len(s.here()) == 0 && s.party.InUse() && skippable:
		return left[:1], append(right, phones...)
	case len(s.here()) == 0 && s.party.InUse(): // nobody here has a move to take back
		return left[:1], append(right[:2], phones...)
	default:
		return left, append(right, phones...)
	}
}

// undo is nil while an answer is awaited, so that asking again and again cannot keep another player from the table.
func (s *sitting) undo() func() {
	if _, asked := s.Host.Question(); asked != game.Nobody && s.party.InUse() && !s.sitsHere(asked) {
		return nil
	}
	return s.Host.Undo(s.here())
}

func (s *Screen) drawBar(f *widgets.Frame) {
	room := f.Bar(s.barButtons())
	if f.Upright() && s.called() {
		drawYourTurn(f, s.Say("phones.your_turn"))
	}
	if s.unsaved.showing() {
		s.unsaved.drawInBar(f, &room)
	}
	switch {
	case s.secrecy.curtained():
	case s.caption.refusal != nil:
		s.caption.drawRefusal(f, room)
	case s.adviser.showing():
		s.adviser.drawCaption(f, room)
	default:
		s.caption.draw(f, room, s.prompt())
	}
}

// repeatButton says something again. On a phone it has the laptop say its own caption, which holds no secret.
func (s *sitting) repeatButton(speech string) widgets.Button {
	return widgets.Button{Name: "repeat", Says: s.Say("bar.repeat"), Icon: "ui-speaker", Tone: widgets.Inset, Key: fyne.KeyR, Press: func() {
		if s.Announcer.Say(speech); s.phone != nil {
			_, news, prompt := s.laptop.caption.lines(s.laptop.prompt())
			s.laptop.Announcer.Say(strings.TrimSpace(news + " " + prompt))
		}
	}}
}
