package legends

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
)

// The rules that only this game refuses by.
const (
	RuleVision game.Rule = "vision"
	RuleAgain  game.Rule = "second_attack"
)

var refusals = skirmish.Refusals{
	Immobile: func() error {
		return game.RuleImmobile.Variant("magic_or_castle").RefuseInSecret("Magic and the Castle never move.")
	},
	TooFar: func() error {
		return game.Grounds{Rule: skirmish.RulePower}.RefuseInSecret("That piece doesn't have the power to go there.")
	},
}

// ReasonCastle is the usual way to win. The others are those of classic Stratego.
const ReasonCastle game.Reason = "castle"

// Sight is how far Vision sees, along a diagonal too.
const Sight = 2

// InSight reports whether Vision can see from one square to the other.
func InSight(move game.Move) bool {
	return max(move.From.Col-move.To.Col, move.To.Col-move.From.Col, move.From.Row-move.To.Row, move.To.Row-move.From.Row) <= Sight
}

type state struct {
	skirmish.Table
	rules   Rules
	again   bool // the striker may attack once more before the turn passes
	striker game.Square
}

func (s *state) Position() game.Position { return startOf(&s.Field, s.Now.Turn) }

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	return skirmish.Apply(s, action, (*state).play)
}

func (s *state) play(action game.Action) (events []game.Event, err error) {
	deed, err := s.Parse(action, skirmish.See, skirmish.Pass)
	second := s.again
	switch {
	case err != nil:
	case deed.Verb == skirmish.Resign || deed.Verb == skirmish.Draw:
		s.again = false
		s.Stop(deed.Verb)
		return nil, nil
	case deed.Verb == skirmish.Pass && !second:
		err = RuleAgain.Variant("pass").Refuse("You have to move. You can only pass on a second attack.")
	case deed.Verb == skirmish.Pass:
	case second && (deed.Verb != skirmish.Go || !s.strikesAgain(deed.Move)):
		err = RuleAgain.Variant("first").Refuse("Attack a neighbour with the same piece, or pass.")
	case deed.Verb == skirmish.See:
		events, err = s.see(deed.Move)
	default:
		if err = s.CheckMove(deed.Move, refusals); err == nil {
			events = []game.Event{s.Play(deed.Move)}
		}
	}
	if err != nil {
		return nil, err
	}
	if s.Now.Reason == classic.ReasonFlag {
		s.Now.Reason = ReasonCastle
	}
	if s.again = !second && s.earnsSecondAttack(events); !s.again {
		s.striker = game.Square{}
		s.EndTurn()
	}
	return events, nil
}

// earnsSecondAttack betrays nothing, since the fight has shown the power.
func (s *state) earnsSecondAttack(events []game.Event) bool {
	for _, event := range events {
		fought, is := event.(skirmish.Fought)
		if !is || fought.Outcome != game.AttackerWins || fought.Attacker.Power != skirmish.Again || s.Now.Over() {
			continue
		}
		s.striker = fought.To
		for move := range s.Moves() {
			if s.strikesAgain(move) {
				return true
			}
		}
	}
	return false
}

func (s *state) strikesAgain(move game.Move) bool {
	return move.From == s.striker && s.Adjoins(move) && s.Hostile(s.Now.Turn, s.Board.At(move.To))
}

func (s *state) maySee(move game.Move) bool {
	return InSight(move) && s.Hostile(s.Now.Turn, s.Board.At(move.To))
}

// see spends the power, which a position then writes as none.
func (s *state) see(move game.Move) ([]game.Event, error) {
	if err := s.CheckOwn(move.From); err != nil {
		return nil, err
	}
	seer, seen := &s.Board[move.From.Row][move.From.Col], &s.Board[move.To.Row][move.To.Col]
	switch {
	case !s.maySee(move):
		return nil, RuleVision.Variant("near").Refuse("Vision sees an enemy that's one or two squares away.")
	case seer.Power != skirmish.Vision:
		return nil, RuleVision.Variant("power").RefuseInSecret("Only a piece with Vision can look, and only once.")
	}
	seer.Seen, seen.Glimpsed = true, true
	saw := Saw{Move: move, Seer: *seer, Kind: seen.Kind}
	seer.Power = skirmish.NoPower
	s.Linger()
	return []game.Event{saw}, nil
}
