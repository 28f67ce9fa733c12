package tourney

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

func (b *Board) drawGames(f *widgets.Frame, panel widgets.Rect, shown screen.Leaf) {
	const mostInOne = 6
	pairings := b.held.Round(b.round)
	cells := slices.Concat(listCells(f, panel, shown.To-shown.From, mostInOne)...)
	for i := shown.From; i < shown.To; i++ {
		b.drawPairing(f, i+1, pairings[i], cells[i-shown.From])
	}
}

func (b *Board) drawPairing(f *widgets.Frame, number int, pairing *tournament.Pairing, at widgets.Rect) {
	size := min(32, at.H*0.46, at.W*0.045)
	if pairing.Bye() {
		f.Text(b.Say("tournament.bye", words.Text("Name", string(pairing.Players[0]))), size, at)
		return
	}
	f.Put(widgets.Box{Fill: f.Palette.Well, Edge: f.Palette.Ink, Radius: 14, Line: 2}, at)
	f.Add(widgets.Spot{Name: widgets.SpotName(fmt.Sprint("game ", number)), Says: b.askWhoWon(pairing), Area: at, Press: func() { b.askResult(pairing) }})
	inner := at.Inset(5)
	f.Put(widgets.Badge{Text: strconv.Itoa(number), Fill: theme.White, Ink: theme.Outline}, inner.CutLeft(min(inner.H, 44)).Fit(1, 1))
	inner.CutLeft(4)
	score := inner.Centre().Around(size*3.4, inner.H)
	f.Text(cmp.Or(pairing.Result.Score(), "–"), size, score)
	for side, cell := range inner.Cells(2, 1, score.W) {
		name := widgets.Label{Text: string(pairing.Players[side]), Size: size, Colour: f.Palette.Ink}
		if pairing.WonBy(side) {
			f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 10, Line: 2}, cell)
			name.Colour = theme.Outline
		}
		f.Put(name, cell)
	}
}

func (b *Board) askWhoWon(pairing *tournament.Pairing) string {
	return b.Say("tournament.result.ask", words.Text("First", string(pairing.Players[0])), words.Text("Second", string(pairing.Players[1])))
}

func (b *Board) askResult(pairing *tournament.Pairing) {
	enter := func(result tournament.Result) func() {
		// What is entered by hand stands, whatever becomes of a game that was begun here.
		return func() { b.changePairing(pairing, func(p *tournament.Pairing) { p.Result, p.Seed = result, 0 }) }
	}
	buttons := []widgets.Button{
		{Name: "first won", Icon: "crown", Text: string(pairing.Players[0]), Press: enter(tournament.FirstWon)},
		{Name: "draw", Icon: "ui-handshake", Text: b.Say("tournament.result.draw"), Press: enter(tournament.Drawn)},
		{Name: "second won", Icon: "crown", Text: string(pairing.Players[1]), Press: enter(tournament.SecondWon)},
		{Name: "play here", Icon: "ui-play", Text: b.Say("tournament.result.play"), Press: func() { b.play(pairing) }},
		{Name: "cancel", Icon: "ui-close", Text: b.Say("ui.button.back"), Says: b.Say("name.back"), Wanted: true},
	}
	if !pairing.Open() {
		buttons[3] = widgets.Button{Name: "no result", Icon: "ui-undo", Text: b.Say("tournament.result.not_yet"), Press: enter("")}
	}
	for i := range buttons {
		buttons[i].Tone, buttons[i].Small = widgets.Inset, true
	}
	b.Dialogs.Ask(widgets.Dialog{Picture: "trophy", Text: b.askWhoWon(pairing), Buttons: buttons})
}

func (b *Board) play(pairing *tournament.Pairing) {
	seed := cmp.Or(pairing.Seed, b.NewSeed())
	if b.changePairing(pairing, func(p *tournament.Pairing) { p.Seed = seed }) {
		b.ways.Play(pairing.Players, seed)
	}
}
