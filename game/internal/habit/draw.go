package habit

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// Blank is a camp in which every square is Open.
func Blank() (camp Camp) {
	for spot := range Grid().Squares() {
		camp.Put(spot, Open)
	}
	return camp
}

// Fill draws the rest of an army onto a camp's Open squares, as a school would.
func (m *Model) Fill(camp Camp, army classic.Army, school School, chance *game.Chance) Camp {
	q := Question{School: school, Small: Small(&army), Camp: &camp, Left: &army}
	army[classic.None] = Rows*classic.Size - len(army.Pieces())
	for spot := range Grid().Squares() {
		if rank := camp.At(spot); rank != Open {
			army[rank]--
		}
	}
	open := camp.Holding(Open)
	game.Shuffle(chance, open)
	for _, q.Spot = range open {
		odds := m.Ask(q)
		rank := classic.Rank(neural.Draw(chance, odds[:]))
		camp.Put(q.Spot, rank)
		army[rank]--
	}
	return camp
}
