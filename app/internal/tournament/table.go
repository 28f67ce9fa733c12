package tournament

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"dinotable/game/record"
)

// Points are counted in halves: a win is two, and a draw is one.
type Points int

const win Points = 2

func (p Points) String() string {
	switch {
	case p%win == 0:
		return strconv.Itoa(int(p / win))
	case p == 1:
		return "½"
	}
	return strconv.Itoa(int(p/win)) + "½"
}

// Row is one player in the table. Those whom nothing parts share a place.
type Row struct {
	Place            int
	Player           record.Name
	Won, Drawn, Lost int
	Byes             int
	Points           Points
	// Tiebreak parts equal scores: the points of all whom she met in Swiss, and else of those whom she beat.
	Tiebreak Points
}

// Table ranks the players. A bye is worth a win in Swiss, and nothing where all play all anyway.
func (t *Tournament) Table() []Row { return t.tableBefore(math.MaxInt) }

func (t *Tournament) tableBefore(round int) []Row {
	table, rows := make([]Row, len(t.Players)), map[record.Name]*Row{}
	for i, player := range t.Players {
		table[i].Player, rows[player] = player, &table[i]
	}
	counted := slices.DeleteFunc(slices.Clone(t.Pairings), func(p *Pairing) bool { return p.Round >= round || p.Open() })
	for _, pairing := range counted {
		for side, player := range pairing.Players {
			t.score(rows[player], pairing, side)
		}
	}
	for _, pairing := range slices.DeleteFunc(counted, (*Pairing).Bye) {
		for side, player := range pairing.Players {
			if t.System == Swiss || pairing.WonBy(side) {
				rows[player].Tiebreak += rows[pairing.Players[1-side]].Points
			}
		}
	}
	order := func(a, b Row) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Tiebreak, a.Tiebreak))
	}
	slices.SortStableFunc(table, order)
	for i := range table {
		if table[i].Place = i + 1; i > 0 && order(table[i-1], table[i]) == 0 {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}

func (t *Tournament) score(row *Row, pairing *Pairing, side int) {
	switch {
	case pairing.Bye():
		if row.Byes++; t.System == Swiss {
			row.Points += win
		}
	case pairing.Result == Drawn:
		row.Drawn, row.Points = row.Drawn+1, row.Points+win/2
	case pairing.WonBy(side):
		row.Won, row.Points = row.Won+1, row.Points+win
	default:
		row.Lost++
	}
}

// WonBy reports whether one of the Players, counted from 0, won.
func (p *Pairing) WonBy(side int) bool { return p.Result == [...]Result{FirstWon, SecondWon}[side] }

// Score is a result as it is written between the names.
func (r Result) Score() string {
	return map[Result]string{FirstWon: "1 – 0", SecondWon: "0 – 1", Drawn: "½ – ½"}[r]
}

// Winners lists those in first place.
func (t *Tournament) Winners() (names []string) {
	for _, row := range t.Table() {
		if row.Place == 1 {
			names = append(names, string(row.Player))
		}
	}
	return names
}
