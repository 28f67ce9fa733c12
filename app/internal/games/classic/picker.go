package classic

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/sound"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// picker offers every rank of the army as a guess at a piece, whatever is known of that piece.
type picker struct {
	scene
	piece classic.Piece
	close func()
}

func (p picker) draw(f *widgets.Frame, target, field widgets.Rect) {
	const cell, margin, rows, buttons = 68, 10, 2, 2
	ranks := slices.DeleteFunc(classic.Ranks(), func(rank classic.Rank) bool { return p.view.Rules.Army[rank] == 0 })
	columns := (len(ranks) + rows - 1) / rows
	panel := beside(target, field, widgets.Point{X: float32(columns+1)*cell + 2*margin + gap, Y: rows*cell + 2*margin + 4})
	for i, spot := range f.Spots { // the focus passes over what is covered
		f.Spots[i].Unseen = spot.Unseen || panel.Contains(spot.Area.Centre())
	}
	f.Add(widgets.Spot{Name: "guesses", Area: panel, Unseen: true})
	f.Panel(panel)
	inner := panel.Inset(margin)
	inner.CutBottom(4)
	places := inner.CutRight(cell).Cells(1, buttons, 4)
	inner.CutRight(gap)
	for i, at := range inner.Cells(columns, rows, 4)[:len(ranks)] {
		p.drawRank(f, ranks[i], at)
	}
	rubOut := widgets.Button{Name: "rub out", Icon: "ui-bin", Says: p.Say("classic.guess.rub_out"), Tone: widgets.Inset, Press: p.choose("")}
	f.Button(widgets.Button{Name: "no guess", Icon: "ui-close", Says: p.Say("name.back"), Tone: widgets.Inset, Key: fyne.KeyEscape, Press: p.putAway}, places[0])
	f.Button(rubOut, places[1])
	f.Want("no guess")
}

// beside finds room on the field for a panel: under a square, or else above it.
func beside(square, field widgets.Rect, size widgets.Point) widgets.Rect {
	const apart = 12
	panel := widgets.Rect{X: square.Centre().X - size.X/2, Y: square.Y + square.H + apart, W: size.X, H: size.Y}
	panel.X = max(field.X+gap, min(panel.X, field.X+field.W-size.X-gap))
	if panel.Y+panel.H > field.Y+field.H {
		panel.Y = square.Y - apart - size.Y
	}
	return panel
}

// drawRank names the rank aloud only where no other player would hear what the pointer rests on.
func (p picker) drawRank(f *widgets.Frame, rank classic.Rank, at widgets.Rect) {
	spot := widgets.Spot{Name: widgets.SpotName("guess " + strings.ToLower(rank.Code())), Says: p.Say("classic.guess.this"), Area: at, Press: p.choose(rank.Code())}
	if p.Alone {
		spot.Says = p.Settings.Words.Name(regiment.Noun(rank))
	}
	if p.guessOn(p.piece) == rank {
		f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 15, Line: 2}, at.Inset(-3))
	}
	f.Put(regiment.Soldier(p.piece.Side, rank, p.Settings.Numbering), f.Lifted(spot.Name, at.Inset(2)))
	f.Add(spot)
}

func (p picker) choose(rank string) func() {
	return func() {
		p.Input.Pencil(game.Guess{Piece: p.piece.Name(), Rank: rank})
		p.putAway()
	}
}

func (p picker) putAway() {
	p.close()
	p.Input.Play(sound.Click)
}
