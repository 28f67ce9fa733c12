package quest

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

func (s *state) pick(word string) ([]game.Event, error) {
	if s.phase == Rolling || s.phase == Turning {
		return nil, game.RuleTurnOrder.Variant("dig").Refuse("No eggs yet. Dig out a piece from the back row first.")
	}
	if err := s.expect(Picking); err != nil {
		return nil, err
	}
	player, owner := s.status.Turn, s.status.Turn.Opponent()
	volcano, err := s.table.Eggs[owner].Choose(word)
	if err != nil {
		return nil, err
	}
	egg := s.table.Eggs[owner][volcano]
	s.table.Eggs[owner][volcano] = junior.NoEgg
	events := []game.Event{junior.Picked{By: player, Volcano: volcano, Egg: egg}}
	s.turned = [2]junior.Species{}
	s.status.Turns++
	s.beginTurn(owner)

	switch {
	case egg == junior.Stolen:
		s.status = s.status.Ended(player, junior.ReasonStolenEgg)
	case egg == junior.Meteorite && s.rules.Meteorite != Gentle:
		events = append(events, s.restore(owner))
	}
	return events, nil
}

func (s *state) restore(owner game.Seat) Returned {
	var squares []game.Square
	for _, at := range junior.Home(owner) {
		if piece := s.removed.At(at); !piece.Empty() {
			s.table.Board.Put(at, piece)
			s.removed.Put(at, junior.Piece{})
			squares = append(squares, at)
		}
	}
	if s.rules.Meteorite == Rearrange && len(squares) > 1 {
		s.phase, s.returned = Rearranging, slices.Clone(squares)
		for _, at := range squares {
			s.table.Board[at.Row][at.Col].Seen = false
		}
	}
	return Returned{Owner: owner, Squares: squares}
}

func (s *state) swap(first, second string) ([]game.Event, error) {
	pair, err := junior.Grid().ParseMove(first + "-" + second)
	if err != nil {
		return nil, err
	}
	if pair.From == pair.To || !slices.Contains(s.returned, pair.From) || !slices.Contains(s.returned, pair.To) {
		return nil, RuleMeteorite.Refuse("You can only swap dinosaurs that just came back.")
	}
	s.table.Board.Swap(pair.From, pair.To)
	return []game.Event{Swapped{Owner: s.status.Turn, One: pair.From, Other: pair.To}}, nil
}

func (s *state) finishRearranging() error {
	if err := s.expect(Rearranging); err != nil {
		return err
	}
	s.returned = nil
	s.beginTurn(s.status.Turn)
	return nil
}
