package regiment

import (
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Picker offers every rank of the army as a guess at a piece, whatever is known of that piece.
type Picker struct {
	table.Moment
	Piece  string // as a guess calls it
	Offers []Offer
	Close  func()
}

// Offer is one rank to choose from.
type Offer struct {
	Code   string // as a file spells it
	Look   widgets.Piece
	Noun   words.Noun
	Chosen bool
}

const gap = 8

// Draw rings the piece, and lays the ranks beside it on the field.
func (p Picker) Draw(f *widgets.Frame, target, field widgets.Rect) {
	const cell, margin, rows, buttons = 68, 10, 2, 2
	f.Put(widgets.Ring{Colour: theme.White, Radius: target.W*0.17 + 4}, target.Inset(-4))
	columns := (len(p.Offers) + rows - 1) / rows
	panel := beside(target, field, widgets.Point{X: float32(columns+1)*cell + 2*margin + gap, Y: rows*cell + 2*margin + 4})
	Cover(f, "guesses", panel, nil)
	f.Panel(panel)
	inner := panel.Inset(margin)
	inner.CutBottom(4)
	places := inner.CutRight(cell).Cells(1, buttons, 4)
	inner.CutRight(gap)
	for i, at := range inner.Cells(columns, rows, 4)[:len(p.Offers)] {
		p.drawRank(f, p.Offers[i], at)
	}
	rubOut := widgets.Button{Name: "rub out", Icon: "ui-bin", Says: p.Say("classic.guess.rub_out"), Tone: widgets.Inset, Press: p.choose("")}
	f.Button(widgets.Button{Name: "no guess", Icon: "ui-close", Says: p.Say("name.back"), Tone: widgets.Inset, Key: fyne.KeyEscape, Press: p.putAway}, places[0])
	f.Button(rubOut, places[1])
	f.Want("no guess")
}

// beside finds room on the field for a panel: under a square, or else above it. It overhangs a narrow field on both sides.
func beside(square, field widgets.Rect, size widgets.Point) widgets.Rect {
	const apart = 12
	field = field.Centre().Around(max(field.W, size.X+2*gap), field.H)
	panel := widgets.Rect{X: square.Centre().X - size.X/2, Y: square.Y + square.H + apart, W: size.X, H: size.Y}
	panel.X = max(field.X+gap, min(panel.X, field.X+field.W-size.X-gap))
	if panel.Y+panel.H > field.Y+field.H {
		panel.Y = square.Y - apart - size.Y
	}
	return panel
}

// drawRank names the rank aloud only where no other player would hear what the pointer rests on.
func (p Picker) drawRank(f *widgets.Frame, offer Offer, at widgets.Rect) {
	spot := widgets.Spot{Name: widgets.SpotName("guess " + strings.ToLower(offer.Code)), Says: p.Say("classic.guess.this"), Area: at, Press: p.choose(offer.Code)}
	if p.Alone {
		spot.Says = p.Settings.Words.Name(offer.Noun)
	}
	if offer.Chosen {
		f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 15, Line: 2}, at.Inset(-3))
	}
	f.Put(offer.Look, f.Lifted(spot.Name, at.Inset(2)))
	f.Add(spot)
}

func (p Picker) choose(rank string) func() {
	return func() {
		p.Input.Pencil(game.Guess{Piece: p.Piece, Rank: rank})
		p.putAway()
	}
}

func (p Picker) putAway() {
	p.Close()
	p.Input.Play(sound.Click)
}
