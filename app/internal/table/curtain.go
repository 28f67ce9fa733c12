package table

import (
	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// curtained reports whether the screen waits to be handed to the player on turn.
func (s *Session) curtained() bool {
	status := s.match.Status()
	return s.privacy() == record.Curtain && !status.Over() && !s.timeline.Playing() &&
		s.players[status.Turn].Person() && s.secrecy.holder != status.Turn && s.secretAt(s.match.Played())
}

// openCurtain shows the player on turn what happened while he looked away.
func (s *Session) openCurtain() {
	seat, now := s.match.Status().Turn, s.match.Played()
	s.secrecy.holder = seat
	from := now
	for from > 0 && s.match.StatusAt(from-1).Turn != seat && s.secretAt(from-1) {
		from--
	}
	var cues []Cue
	for played := from + 1; played <= now; played++ {
		cues = append(cues, s.cues(played)...)
	}
	s.timeline.Play(cues, s.settle)
}

// drawCurtain fills the window with a curtain that one player is to open.
func drawCurtain(f *widgets.Frame, w words.Language, player look.Player, text string, open func()) {
	f.Scenery("scene-curtain", nil, widgets.Rect{})
	panel := f.Bounds.At(0.5, 0.55).Around(560, 460)
	f.Panel(panel)
	inner := panel.Inset(30)
	faces := inner.CutTop(190)
	f.Put(player.Portrait(), faces.Fit(1, 1))
	f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 3}, faces.At(0.68, 0.8).Around(76, 76))
	f.Put(widgets.Picture{Name: "ui-eye"}, faces.At(0.68, 0.8).Around(58, 58))
	f.Button(widgets.Button{
		Name: "open curtain", Icon: "ui-play", Text: w.Say("table.curtain.open"), Tone: widgets.Onward, Wanted: true, Press: open,
	}, inner.CutBottom(88).Centre().Around(400, 88))
	f.Text(text, 30, inner)
}
