package sheet

import (
	"cmp"
	"strconv"

	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Standings prints a tournament's table, and on a second page the round that is being played, to write results on.
func Standings(g Game, held *tournament.Tournament, o Options) ([]byte, error) {
	title := cmp.Or(string(held.Title), o.Say("tournament.untitled"))
	p := begin(g, o, "tournament.table", title, o.Say(words.Key("tournament.scoring."+held.System)))
	table := held.Table()
	rows := p.rows(len(table) + 1)
	p.tableRow(rows[0], true, "", "", o.Say("tournament.column.won"), o.Say("tournament.column.drawn"),
		o.Say("tournament.column.lost"), o.Say("tournament.column.points"), o.Say("tournament.column.tiebreak"))
	for i, row := range table {
		p.tableRow(rows[i+1], row.Place == 1 && row.Points > 0, strconv.Itoa(row.Place), string(row.Player),
			strconv.Itoa(row.Won), strconv.Itoa(row.Drawn), strconv.Itoa(row.Lost), row.Points.String(), row.Tiebreak.String())
	}
	if held.Awaited() > 0 {
		p.turnTo("tournament.untitled", o.Say("tournament.round", words.Number("Round", held.Rounds())), o.Say("tournament.first_begins"))
		pairings := held.Round(held.Rounds())
		for i, at := range p.rows(len(pairings)) {
			p.pairing(i+1, pairings[i], at.Inset(2))
		}
	}
	return p.finish()
}

// rows shares out what is free, but makes no row taller than a short list needs.
func (p *Page) rows(count int) []rect {
	const tallest = 36
	return p.Take(min(p.Free.H, tallest*float32(count))).Cells(1, count, 0)
}

func (p *Page) tableRow(at rect, bold bool, place, name string, figures ...string) {
	p.Line(Faint, 0.5, at.At(0, 1), at.At(1, 1))
	s := Style{Size: min(15, at.H*0.72), Bold: bold, Centred: true}
	p.Write(place, s, at.CutLeft(34))
	for i, cell := range at.CutRight(62*float32(len(figures))).Cells(len(figures), 1, 2) {
		p.Write(figures[i], s, cell)
	}
	p.WriteName(name, at)
}

func (p *Page) pairing(number int, pairing *tournament.Pairing, at rect) {
	p.Panel(at)
	if inner := at.Inset(3); pairing.Bye() {
		inner.CutLeft(inner.H + 8)
		p.WriteName(p.Say("tournament.bye", words.Text("Name", string(pairing.Players[0]))), inner)
	} else {
		p.Badge(strconv.Itoa(number), true, inner.CutLeft(inner.H))
		inner.CutLeft(8)
		score := inner.CutRight(80)
		p.Box(widgets.Box{Edge: Ink, Radius: 4, Line: 0.7}, score)
		p.Write(pairing.Result.Score(), Style{Size: 12, Bold: true, Centred: true}, score)
		for side, cell := range inner.Cells(2, 1, 8) {
			p.WriteName(string(pairing.Players[side]), cell)
		}
	}
}
