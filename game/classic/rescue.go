package classic

import (
	"slices"

	"dinotable/game"
)

const rescuesEach = 2

// Rescue is the action that brings a captured piece back onto a square.
func Rescue(rank Rank, at game.Square) game.Action {
	return game.Action("rescue " + rank.Code() + " " + at.String()).Tidy()
}

// mayRescue decides on public facts alone. A Scout that nobody has seen is
// asked like any piece and can only pass, so that the question betrays nothing.
func (s *state) mayRescue(at game.Square) bool {
	player, piece := s.status.Turn, s.board.At(at)
	if !s.rules.Rescue || !piece.BelongsTo(player) || Depth(player, at) != Size-1 {
		return false
	}
	perhapsSoldier := func(lost Piece) bool { return !lost.Seen || lost.Rank.Soldier() }
	return s.rescues[player] < rescuesEach && !piece.rescuer && piece.seenBy(game.Nobody).Rank != Scout &&
		slices.ContainsFunc(s.lost[player], perhapsSoldier) && some(s.board.soldiers(player.Opponent())) &&
		len(s.landings()) > 0
}

// landings lists the empty squares in the half of the player on turn.
func (s *state) landings() []game.Square {
	return slices.DeleteFunc(slices.Collect(Grid().Squares()), func(at game.Square) bool {
		return Depth(s.status.Turn, at) >= Size/2 || Lake(at) || !s.board.At(at).Empty()
	})
}

// rescuable lists the ranks that the player on turn may bring back now.
func (s *state) rescuable() []Rank {
	if !s.rescuing || s.board.At(s.last.To).Rank == Scout {
		return nil
	}
	return slices.DeleteFunc(Ranks(), func(rank Rank) bool {
		return !rank.Soldier() || !slices.ContainsFunc(s.lost[s.status.Turn], func(p Piece) bool { return p.Rank == rank })
	})
}

func (s *state) rescue(code, square string) ([]game.Event, error) {
	rank, err := parseRank(code)
	if err != nil {
		return nil, game.RuleNotation.Refuse("Write a rescue as: rescue Ma e2.")
	}
	at, err := Grid().ParseSquare(square)
	switch {
	case err != nil:
		return nil, err
	case !s.rescuing:
		return nil, RuleRescue.Variant("closed").Refuse("You can't rescue anyone right now.")
	case !slices.Contains(s.landings(), at):
		return nil, RuleRescue.Variant("square").Refuse("Put the rescued piece on an empty square in your own half.")
	case !slices.Contains(s.rescuable(), rank):
		return nil, RuleRescue.Variant("rank").RefuseInSecret("You can only rescue a soldier that's out, and never with a Scout.")
	}

	player := s.status.Turn
	lost := s.lost[player]
	index := slices.IndexFunc(lost, func(p Piece) bool { return p.Rank == rank && p.Seen })
	if index < 0 {
		index = slices.IndexFunc(lost, func(p Piece) bool { return p.Rank == rank })
	}
	piece := lost[index]
	piece.Seen, piece.Origin, piece.rescue = true, at, uint8(s.rescues[player]+1)
	s.board.Put(at, piece)
	s.lost[player] = slices.Concat(lost[:index], lost[index+1:])
	s.board[s.last.To.Row][s.last.To.Col].rescuer = true
	s.rescues[player]++
	s.history.kept = [2]*keptPosition{} // with one more piece, no kept position can return
	s.rescuing = false
	s.beginTurn(player.Opponent())
	return []game.Event{Rescued{By: player, Rank: rank, At: at}}, nil
}

func (s *state) declineRescue() error {
	if !s.rescuing {
		return game.RuleTurnOrder.Variant("pass").Refuse("You have to move. You can only pass on a rescue.")
	}
	s.rescuing = false
	s.beginTurn(s.status.Turn.Opponent())
	return nil
}
