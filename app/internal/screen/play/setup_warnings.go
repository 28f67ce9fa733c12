package play

import (
	"slices"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/theme"
	"dinotable/widgets"
)

func (s *SetupScreen) warnings() []table.Warning {
	return s.arrangement.Warnings(s.side, s.SittingOut[s.side])
}

// confideNewWarning speaks the gravest warning that was not there before, so that none is said twice running.
func (s *SetupScreen) confideNewWarning(before []table.Warning) {
	for _, warning := range s.warnings() {
		if !slices.ContainsFunc(before, func(old table.Warning) bool { return old.Text == warning.Text }) {
			s.confide(s.Say(warning.Text))
			return
		}
	}
}

// drawWarnings marks the squares, and says what is amiss beside the picture of the gravest.
func (s *SetupScreen) drawWarnings(f *widgets.Frame, layout table.SetupLayout) {
	const textSize, widest = 21, 760
	warnings := s.warnings()
	if len(warnings) == 0 {
		return
	}
	var sentences []string
	var marked []widgets.SpotName
	for _, warning := range warnings {
		sentences, marked = append(sentences, s.Say(warning.Text)), append(marked, warning.Slots...)
	}
	for _, slot := range layout.Slots {
		if slices.Contains(marked, slot.Name) {
			drawWarningMark(f, slot.Area.Fit(1, 1))
		}
	}

	panel := layout.Warnings.Centre().Around(min(layout.Warnings.W, widest), layout.Warnings.H)
	f.Put(widgets.Box{Fill: f.Palette.Paper, Edge: theme.Alarm, Radius: 18, Line: 4}, panel)
	inner := panel.Inset(7)
	picture := inner.CutLeft(inner.H)
	f.Put(widgets.Picture{Name: warnings[0].Picture}, picture)
	f.Put(widgets.Picture{Name: "ui-warning"}, picture.At(0.88, 0.74).Around(34, 34))
	inner.CutLeft(18)
	f.Prose(strings.Join(sentences, " "), textSize, inner)
}

func drawWarningMark(f *widgets.Frame, square widgets.Rect) {
	f.Put(widgets.Ring{Colour: theme.Sun, Radius: 16}, square.Inset(-3))
	size := max(26, square.W*0.42)
	f.Put(widgets.Picture{Name: "ui-warning"}, square.At(0.84, 0.14).Around(size, size))
}
