package play

import (
	"slices"

	"dinotable/app/internal/screen/phones"
	"dinotable/theme"
	"dinotable/widgets"
)

// OnPhone is the same game on one seat's own screen. The laptop's screen goes on setting the computers' pace, and
// making the sounds. Of the ways, a phone needs only those to the rules, and the family.
func (s *Screen) OnPhone(phone *phones.Phone, ways Ways) *Screen {
	return newScreen(&sitting{Shell: phone.Shell, place: place{s.party, phone}, laptop: s, game: s.game, ways: ways}, s.Host, s.file)
}

// drawOnPhone frames the table in the sun's colour on its player's turn.
func (s *Screen) drawOnPhone(f *widgets.Frame) {
	if s.phone.Sideways() && !s.paused() && (s.Timeline.Playing() || !s.Host.Status().Over()) {
		s.drawSideways(f)
	} else {
		s.drawInFull(f)
	}
	if s.called() {
		drawEdge(f, theme.Sun, 7)
	}
}

// called reports whether a phone's player is to act now.
func (s *sitting) called() bool { return s.phone != nil && s.ourTurn() && !s.Timeline.Playing() }

// drawYourTurn fills the room between the buttons of an upright bar.
func drawYourTurn(f *widgets.Frame, text string) {
	at := widgets.Point{X: f.Bounds.W / 2, Y: widgets.BarHeight / 2}.Around(min(f.Bounds.W-284, 360), 60)
	f.Put(widgets.Slab{Fill: theme.Sun, Radius: 20}, at)
	f.Put(widgets.Label{Text: text, Size: 32, Colour: theme.Outline}, at.Inset(8).Moved(0, -2))
}

// drawEdge stretches one dot along each side, which costs less to send than a picture of the screen's size.
func drawEdge(f *widgets.Frame, colour theme.Colour, width float32) {
	rest := f.Bounds
	for _, strip := range []widgets.Rect{rest.CutTop(width), rest.CutBottom(width), rest.CutLeft(width), rest.CutRight(width)} {
		f.Warp(widgets.Flat{Colour: colour}, widgets.Point{X: 4, Y: 4}, strip, 1)
	}
}

// drawSideways gives the table the whole height, and the bar a column at its side, where fingers have room.
func (s *Screen) drawSideways(f *widgets.Frame) {
	const leastColumn, mostColumn, margin = 250, 470, 16
	area := f.Bounds
	column := area.CutLeft(max(leastColumn, min(mostColumn, area.W-1.56*area.H)))
	bar := area.H * (widgets.BarHeight - 8) / (768 - widgets.BarHeight + 8) // the table's own strip for it lies above the screen
	area.Y, area.H = -bar, area.H+bar
	f.Spots = f.Nest(area, func(inner *widgets.Frame) {
		s.drawTable(inner)
		f.Guide = inner.Guide
	})
	f.Warp(widgets.Flat{Colour: theme.Outline}, widgets.Point{X: 4, Y: 4}, column, 1)
	column = column.Inset(margin)
	left, right := s.barButtons()
	buttons, across := slices.Concat(left, right), 2
	if column.W > 400 {
		across = len(buttons)
	}
	size := min(column.W/float32(across), 130)
	rows := len(buttons) / across
	for i, at := range column.CutTop(size*float32(rows)).Cells(across, rows, 8) {
		f.Button(buttons[i], at)
	}
	column.CutTop(margin)
	s.note().drawTall(f, column)
}
