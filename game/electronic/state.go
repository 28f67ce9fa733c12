package electronic

import (
	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
)

// RuleProbe refuses a probe.
const RuleProbe game.Rule = "probe"

var refusals = skirmish.Refusals{
	Immobile: func() error {
		return game.RuleImmobile.Variant("flag").RefuseInSecret("The Flag just stands there. Choose a soldier.")
	},
	TooFar: func() error {
		return game.RuleOneStep.Variant("soldier").RefuseInSecret("Only a Scout can go more than one square.")
	},
}

type state struct {
	skirmish.Table
	rules  Rules
	sprung skirmish.Plane[bool] // mines that have gone off
	bands  skirmish.Plane[Band] // by the square on which each piece began
}

func (s *state) Position() game.Position { return startOf(&s.Field, s.Now.Turn) }

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	return skirmish.Apply(s, action, (*state).play)
}

func (s *state) play(action game.Action) (events []game.Event, err error) {
	deed, err := s.Parse(action, skirmish.Probe)
	switch {
	case err != nil:
	case deed.Verb == skirmish.Go:
		events, err = s.move(deed.Move)
	case deed.Verb == skirmish.Probe:
		events, err = s.probe(deed.Move)
	default:
		s.Stop(deed.Verb)
		return nil, nil
	}
	if err == nil {
		s.EndTurn()
	}
	return events, err
}

// move is checked as if there were no mines, so that no refusal tells of one.
func (s *state) move(move game.Move) ([]game.Event, error) {
	if err := s.CheckMove(move, refusals); err != nil {
		return nil, err
	}
	player, enemy := s.Now.Turn, s.Now.Turn.Opponent()
	if !s.Adjoins(move) { // a run shows the Scout, however soon it ends
		s.Board[move.From.Row][move.From.Col].Seen = true
	}
	end := march.Towards(move.From, move.To)
	for end != move.To && !s.Tokens.At(end).Has(enemy) {
		end = march.Towards(end, move.To)
	}
	events := []game.Event{s.Play(game.Move{From: move.From, To: end})}
	if s.Board.At(end).BelongsTo(player) && s.Tokens.At(end).Has(enemy) {
		events = append(events, s.trip(end))
	}
	return events, nil
}

func (s *state) trip(at game.Square) Tripped {
	piece := &s.Board[at.Row][at.Col]
	defused := piece.Rank == skirmish.Miner
	piece.Seen = piece.Seen || defused
	tripped := Tripped{At: at, Piece: *piece, Defused: defused}
	if s.sprung.Put(at, !defused); defused {
		s.Tokens.Put(at, 0)
	} else {
		s.Remove(at)
	}
	return tripped
}

func (s *state) probe(move game.Move) ([]game.Event, error) {
	if !s.rules.Probes {
		return nil, RuleProbe.Variant("off").Refuse("There are no probes in this game.")
	}
	if err := s.CheckOwn(move.From); err != nil {
		return nil, err
	}
	if !s.mayProbe(move) {
		return nil, RuleProbe.Variant("neighbour").Refuse("You can only probe an enemy right next to you.")
	}
	if !s.Board.At(move.From).Rank.Mobile() {
		return nil, refusals.Immobile()
	}
	asked := s.Board.At(move.To)
	s.Board[move.From.Row][move.From.Col].Moved = true
	s.bands.Put(asked.Origin, BandOf(asked.Rank))
	s.Linger()
	return []game.Event{Probed{By: s.Now.Turn, Move: move, Band: BandOf(asked.Rank)}}, nil
}

func (s *state) mayProbe(move game.Move) bool {
	return s.Adjoins(move) && s.Hostile(s.Now.Turn, s.Board.At(move.To))
}
