package quest

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

const dieFaces = 6

// Phase is what the player on turn does next.
type Phase uint8

// The phases.
const (
	Rolling     Phase = iota // Roll
	Turning                  // TurnOver a piece
	Picking                  // pick an egg
	Rearranging              // Swap the pieces that a meteorite returned, then Done
)

// The actions that take no square.
const (
	Roll game.Action = "roll"
	Done game.Action = "done"
)

// TurnOver is the action that turns over a piece.
func TurnOver(at game.Square) game.Action { return game.Action(at.String()) }

// Swap is the action that exchanges two returned pieces.
func Swap(one, other game.Square) game.Action {
	return game.Action("swap " + one.String() + " " + other.String())
}

// The rules that Quest refuses by.
const (
	RuleExposed       game.Rule = "exposed"
	RuleOpponentPiece game.Rule = "opponent_piece"
	RuleMeteorite     game.Rule = "meteorite"
)

type state struct {
	rules    Rules
	table    junior.Table
	status   game.Status
	phase    Phase
	die      junior.Species
	removed  junior.Board     // matched pieces, each on the square that it left
	recent   [2][]game.Square // the last few of each side's pieces that were turned back, the latest first
	returned []game.Square    // what may be swapped while rearranging
	turned   [2]junior.Species
	rolls    []int
	chance   game.Chance
}

func (s *state) Status() game.Status { return s.status }

func (s *state) Position() game.Position {
	return Start{Start: s.table.Start(s.status.Turn), Rolls: append([]int(nil), s.rolls...)}
}

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	if err := s.status.CheckOpen(); err != nil {
		return nil, nil, err
	}
	next := *s
	events, err := next.play(action)
	if err != nil {
		return nil, nil, err
	}
	return &next, events, nil
}

func (s *state) play(action game.Action) ([]game.Event, error) {
	switch words := action.Words(); {
	case action.Tidy() == Roll:
		return s.roll()
	case action.Tidy() == Done:
		return nil, s.finishRearranging()
	case len(words) == 1:
		return s.turnOver(words[0])
	case len(words) == 2 && words[0] == "egg":
		return s.pick(words[1])
	case len(words) == 3 && words[0] == "swap":
		return s.swap(words[1], words[2])
	}
	return nil, game.RuleNotation.Refuse("Write roll, a square such as b6, or egg 2.")
}

func (s *state) expect(phase Phase) error {
	switch s.phase {
	case phase:
		return nil
	case Rolling:
		return game.RuleTurnOrder.Variant("roll").Refuse("Roll the die first.")
	case Turning:
		return game.RuleTurnOrder.Variant("turn_over").Refuse("You've rolled. Now turn over a piece.")
	case Picking:
		return game.RuleTurnOrder.Variant("pick").Refuse("You got through! Pick an egg.")
	default:
		return game.RuleTurnOrder.Variant("rearrange").Refuse("Wait, the dinosaurs have to go back first.")
	}
}

func (s *state) roll() ([]game.Event, error) {
	if err := s.expect(Rolling); err != nil {
		return nil, err
	}
	if len(s.rolls) > 0 {
		s.die, s.rolls = junior.Species(s.rolls[0]), s.rolls[1:]
	} else {
		s.die = junior.Species(1 + s.chance.Below(dieFaces))
	}
	s.phase, s.turned[s.status.Turn] = Turning, junior.None
	return []game.Event{Rolled{Face: s.die}}, nil
}

func (s *state) turnOver(word string) ([]game.Event, error) {
	at, err := junior.Grid().ParseSquare(word)
	if err != nil {
		return nil, err
	}
	if err := s.expect(Turning); err != nil {
		return nil, err
	}
	player, piece := s.status.Turn, s.table.Board.At(at)
	if !piece.BelongsTo(player.Opponent()) {
		return nil, RuleOpponentPiece.Refuse("Turn over one of the other player's pieces.")
	}
	if !s.exposed(at) {
		return nil, RuleExposed.Refuse("You can't reach that one yet. Dig your way to it first.")
	}

	piece.Seen, s.turned[player] = true, piece.Species
	const kept = 3
	// The list is copied, as earlier states share it.
	recent := slices.DeleteFunc(slices.Clone(s.recent[piece.Side]), func(seen game.Square) bool { return seen == at })
	turned := Turned{By: player, At: at, Species: piece.Species, Match: piece.Species == s.die}
	if turned.Match {
		s.table.Board.Put(at, junior.Piece{})
		s.removed.Put(at, piece)
	} else {
		s.table.Board.Put(at, piece)
		recent = slices.Insert(recent, 0, at)
	}
	s.recent[piece.Side] = recent[:min(len(recent), kept)]
	s.status.Turns++
	if turned.Match && s.rules.MatchAgain {
		s.beginTurn(player)
	} else {
		s.beginTurn(player.Opponent())
	}
	return []game.Event{turned}, nil
}

func (s *state) exposed(at game.Square) bool {
	gap := func(next game.Square) bool { return s.table.Board.At(next).Empty() }
	return s.rules.Exposed.Reaches(s.table.Board.At(at).Side, at, gap)
}

func (s *state) beginTurn(player game.Seat) {
	s.status.Turn, s.phase, s.die = player, Rolling, junior.None
	if slices.ContainsFunc(s.table.Board[junior.BackRow(player.Opponent())][:], junior.Piece.Empty) {
		s.phase = Picking
	}
}
