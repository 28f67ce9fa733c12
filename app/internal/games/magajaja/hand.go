package magajaja

import (
	"fmt"
	"strconv"
	"strings"

	"dinotable/app/internal/words"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// raft is the logs that the large hand floats on.
type raft struct{}

// Draw makes it a sketch.
func (raft) Draw(f *widgets.Frame) {
	const logWidth = 30
	var svg strings.Builder
	logs := widgets.Rect{W: f.Bounds.W, H: f.Bounds.H}.Inset(2).Cells(1, int(f.Bounds.H/logWidth), 0)
	for i, log := range logs {
		short := float32(i%2) * 3
		fmt.Fprintf(&svg, `<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="12" ry="12" fill="%s" stroke="#6B4526" stroke-width="2.5"/>`,
			log.X+short, log.Y, log.W-2*short, log.H, [...]string{"#C8935A", "#BC8650"}[i%2])
	}
	f.Put(widgets.Shapes(svg.String()), f.Bounds)
}

// cardHollow is room for one more card.
var cardHollow = widgets.Box{Fill: theme.Colour{R: 0x6B, G: 0x45, B: 0x26, A: 0x48}, Radius: 8}

// drawHand draws the large hand. The cards that a plan would spend rise.
func (s scene) drawHand(f *widgets.Frame, l layout) {
	holder := s.holder()
	hand := s.view.Hands[holder]
	f.Put(widgets.Sketched{Sketch: raft{}}, l.raft)
	for i, at := range l.cards {
		switch {
		case i >= len(hand) || s.isSpent(holder, i):
			f.Put(cardHollow, at)
		case s.raised[i]:
			at = at.Moved(0, -at.H*0.12)
			f.Put(movementCard(hand[i]), at)
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: at.W * 0.16}, at.Inset(-4))
		default:
			f.Put(movementCard(hand[i]), at)
		}
	}
	f.Put(s.Players[holder].Portrait(), l.raft.At(0, 0).Around(36, 36).Moved(12, 3))
	if peek, has := s.Peek(holder); has && s.Viewer != holder {
		middle := l.cards[0].Toward(l.cards[len(l.cards)-1], 0.5)
		f.Button(peek, middle.Centre().Around(206, 76))
	}
}

func (b *board) drawButtons(f *widgets.Frame, s scene, l layout) {
	halves := l.buttons.Cells(2, 1, 6)
	switch {
	case s.Input == nil || s.view.Phase == magajaja.Placing:
		drawPile(f, l.pile())
	case len(b.route.Steps) > 0 && !s.faceDown():
		f.Button(widgets.Button{
			Name: "cancel", Icon: "ui-close", Text: s.Say("magajaja.cancel"), Says: s.Say("magajaja.says.cancel"),
			Key: "Escape", Press: b.Reset,
		}, halves[0])
		f.Button(widgets.Button{
			Name: "go", Icon: "ui-play", Text: s.Say("magajaja.go"), Says: s.Say("magajaja.says.go"),
			Tone: widgets.Onward, Wanted: b.card == magajaja.FaceDown, Press: func() { s.Input.Act(b.route.Action()) },
		}, halves[1])
	default:
		addDrawButtons(f, s, halves)
	}
}

func drawPile(f *widgets.Frame, card widgets.Rect) {
	const cards = 3
	for i := range cards {
		f.Put(cardBack, card.Moved(float32(2*i-cards+1)*card.W/7, 0))
	}
}

func addDrawButtons(f *widgets.Frame, s scene, places []widgets.Rect) {
	held := len(s.view.Hands[s.view.Turn])
	_, pointing := f.Wanted()
	if held == magajaja.HandLimit && (s.faceDown() || len(s.view.Draws()) > 0) {
		f.Button(widgets.Button{
			Name: "draw 0", Icon: "ui-next", Text: s.Say("magajaja.pass"), Wanted: !pointing,
			Press: func() { s.Input.Act(magajaja.Draw(0)) },
		}, places[1])
		return
	}
	for i, at := range places {
		count, free := i+1, magajaja.HandLimit-held
		button := widgets.Button{
			Name: widgets.SpotName(magajaja.Draw(count)), Says: s.Say("magajaja.says.draw", words.Count(count)),
			Wanted: !pointing && count == min(2, free), Press: func() { s.Input.Act(magajaja.Draw(count)) },
		}
		if s.view.Phase == magajaja.Drawing && count == min(2, free) {
			button.Tone = widgets.Onward
		}
		f.Button(button, at)
		face := f.Lifted(button.Name, at)
		for _, card := range face.At(0.5, 0.35).Around(face.W, face.H*0.5).Row(count, face.W*0.38, face.W*0.07) { // apart, to be counted
			f.Put(cardBack, card.Fit(widgets.CardWidth, widgets.CardHeight))
		}
		f.Put(widgets.Badge{Text: "+" + strconv.Itoa(count), Fill: theme.White, Ink: theme.Outline}, face.At(0.5, 0.74).Around(44, 30))
		if count > free { // it looks out of use, and still says why when pressed
			f.Warp(widgets.Box{Fill: f.Palette.Well, Radius: 20}, at.Size(), face, 0.75)
		}
	}
}
