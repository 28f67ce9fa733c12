package magajaja

import (
	"strconv"

	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

func (m *board) drawButtons(f *widgets.Frame, s scene, l layout) {
	halves := l.buttons.Cells(2, 1, 8)
	switch {
	case s.Input == nil || s.view.Phase == magajaja.Placing:
		drawPile(f, l.buttons, 3)
	case len(m.route.Steps) > 0 && !s.faceDown():
		f.Button(widgets.Button{Name: "cancel", Icon: "ui-close", Text: s.Say("magajaja.cancel"), Tone: widgets.Inset, Key: "Escape", Press: m.Reset}, halves[0])
		f.Button(widgets.Button{
			Name: "go", Icon: "ui-play", Text: s.Say("magajaja.go"), Tone: widgets.Onward, Wanted: m.card == magajaja.FaceDown,
			Press: func() { s.Input.Act(m.route.Action()) },
		}, halves[1])
	default:
		addDrawButtons(f, s, halves)
	}
}

func drawPile(f *widgets.Frame, at widgets.Rect, cards int) {
	card := at.Fit(widgets.CardWidth, widgets.CardHeight).Scaled(0.9)
	for i := range cards {
		shift := float32(2*i-cards+1) * card.W / 7
		f.Put(widgets.Card{}, card.Moved(shift, 0))
	}
}

func addDrawButtons(f *widgets.Frame, s scene, places []widgets.Rect) {
	held := len(s.view.Hands[s.view.Turn])
	_, pointing := f.Wanted()
	if held == magajaja.HandLimit && (s.faceDown() || len(s.view.Draws()) > 0) {
		f.Button(widgets.Button{Name: "draw 0", Text: s.Say("magajaja.pass"), Tone: widgets.Inset, Wanted: !pointing, Press: func() { s.Input.Act(magajaja.Draw(0)) }}, places[1])
		return
	}
	for i, at := range places {
		count, room := i+1, magajaja.HandLimit-held
		button := widgets.Button{
			Name: widgets.SpotName(magajaja.Draw(count)), Text: " ", Tone: widgets.Inset, Wanted: !pointing && count == min(2, room),
			Press: func() { s.Input.Act(magajaja.Draw(count)) },
		}
		if s.view.Phase == magajaja.Drawing && count <= room {
			button.Tone = widgets.Onward
		}
		f.Button(button, at)
		drawPile(f, f.Lifted(button.Name, at).Scaled(0.66).Moved(0, -12), count)
		f.Put(widgets.Badge{Text: "+" + strconv.Itoa(count), Fill: theme.White, Ink: theme.Outline}, at.At(0.5, 0.8).Around(44, 30))
		if count > room { // it looks out of use, and still says why when pressed
			f.Warp(widgets.Box{Fill: f.Palette.Paper, Radius: 20}, at.Size(), at, 0.75)
		}
	}
}
