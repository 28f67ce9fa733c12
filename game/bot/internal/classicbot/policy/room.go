package policy

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
)

// horizon is how many steps ahead a soldier's room to run is counted.
const horizon = 5

// foreseeThreats finds, for each rank, the squares that those who may beat it can attack after each of their next steps.
func (s *survey) foreseeThreats() {
	const feared = 0.25
	for rank, soldiers := range s.ranks {
		var threats core.Set
		for i := 0; soldiers.Any() && i < len(s.foes); i++ {
			if f := &s.foes[i]; f.mobile && f.versus[rank].threat > feared {
				threats = threats.Or(core.Only(f.At))
			}
		}
		for step := range horizon {
			s.lethal[rank][step] = threats.Grown()
			threats = threats.Or(s.lethal[rank][step].And(s.vacant))
		}
	}
}

// room counts the squares that a soldier on one can get to before whoever may beat him, and
// says whether one of them is beside a friend who could avenge him.
func (s *survey) room(soldier *belief.Piece, at core.Square) (squares int, haven bool) {
	reached, open := core.Only(at), s.vacant.Or(core.Only(soldier.At))
	for _, lethal := range s.lethal[soldier.Rank][1:] {
		reached = reached.Or(reached.Grown().And(open).Without(lethal))
	}
	for friends := reached.Grown().And(s.soldiers); friends.Any() && !haven; {
		friend := s.At(friends.Pop())
		haven = friend != soldier && (friend.Rank > soldier.Rank || friend.Rank == classic.Spy)
	}
	return reached.Count(), haven
}

// pen is room for a foe, after a move of the seat's. A move that ends where it begins changes nothing.
func (s *survey) pen(f *foe, move core.Move) (squares int, haven bool) {
	hunters, from, to := f.hunters, core.Only(move.From), core.Only(move.To)
	reached, open := core.Only(f.At), s.vacant.Or(from).Without(to)
	if hunters.And(from).Any() {
		hunters = hunters.Without(from).Or(to)
	}
	for range horizon - 1 {
		lethal := hunters.Grown()
		reached, hunters = reached.Or(reached.Grown().And(open).Without(lethal)), hunters.Or(lethal.And(open))
	}
	return reached.Count(), reached.Grown().Without(reached).And(s.enemies).Any()
}

// lurking is how many of the enemies on some squares are expected to beat a rank.
func (s *survey) lurking(squares core.Set, rank classic.Rank) (count float32) {
	for squares.Any() {
		odds := &s.At(squares.Pop()).Odds
		for enemy := classic.Spy; enemy <= classic.Marshal; enemy++ {
			if s.Outcomes[enemy][rank] == game.AttackerWins {
				count += odds[enemy]
			}
		}
	}
	return count
}
