package four

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/skirmish"
)

// The ways to win. A draw has one of classic Stratego's reasons.
const (
	ReasonTower  game.Reason = "tower"
	ReasonLastIn game.Reason = "last_in"
)

var refusals = skirmish.Refusals{TooFar: func() error {
	return game.RuleOneStep.Variant("four").RefuseInSecret("Only a Scout can run, and only a Captain can take two steps.")
}}

type state struct {
	skirmish.Table
	rules Rules
	calls [skirmish.MostSeats]uint8 // of each side's latest recruit
}

func (s *state) Position() game.Position { return startOf(&s.Field, s.Now.Turn) }

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	return skirmish.Apply(s, action, (*state).play)
}

func (s *state) play(action game.Action) (events []game.Event, err error) {
	deed, err := s.Parse(action, skirmish.Hand, skirmish.Recruit)
	switch {
	case err != nil:
	case deed.Verb == skirmish.Go:
		events, err = s.move(deed.Move)
	case deed.Verb == skirmish.Hand:
		events, err = s.hand(deed.Move)
	case deed.Verb == skirmish.Recruit:
		events, err = s.recruit(deed.Rank)
	case deed.Verb == skirmish.Resign:
		events = s.resign()
	default:
		s.Now = s.Now.Ended(game.Nobody, classic.ReasonAgreed)
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	s.Now.Turns++
	events = append(events, s.beginTurn(s.after(s.Now.Turn))...)
	if deed.Verb == skirmish.Resign && s.Now.Over() { // called off, as in a game of two
		return nil, nil
	}
	return events, nil
}

func (s *state) move(move game.Move) ([]game.Event, error) {
	if err := s.CheckOwn(move.From); err != nil {
		return nil, err
	}
	if err := s.checkCarrying(move); err != nil {
		return nil, err
	}
	if err := s.CheckMove(move, refusals); err != nil {
		return nil, err
	}
	events := []game.Event{s.Play(move)}
	s.carry(move) // whoever is left there has them, and after a tie they lie there
	if fought, is := events[0].(skirmish.Fought); is {
		events = append(events, s.settle(fought)...)
	}
	return events, nil
}

// settle credits a fight to its winner, and tells of whoever it has put out.
func (s *state) settle(fought skirmish.Fought) (events []game.Event) {
	if winner := s.Board.At(fought.To); !winner.Empty() {
		s.Wins[winner.Side]++
		earned := Earned{By: winner.Side, Key: s.Wins[winner.Side] == s.rules.TowerKey, Recruit: s.rules.Recruits > 0 && s.Wins[winner.Side]%s.rules.Recruits == 0}
		if earned.Recruit {
			s.Recruits[winner.Side]++
		}
		if earned.Key || earned.Recruit {
			events = append(events, earned)
		}
	}
	for _, side := range [...]game.Seat{fought.Attacker.Side, fought.Defender.Side} {
		if !s.in(side) {
			events = append(events, WentOut{Seat: side})
		}
	}
	return events
}

// resign takes the player's pieces off unseen. Their flags stay where they fall.
func (s *state) resign() []game.Event {
	for at := range s.Pieces(s.Now.Turn) {
		s.Remove(at)
	}
	return []game.Event{WentOut{Seat: s.Now.Turn, Resigned: true}}
}

func (s *state) in(side game.Seat) bool { return skirmish.Any(s.Pieces(side)) }

func (s *state) after(seat game.Seat) game.Seat { return (seat + 1) % game.Seat(s.Seats) }

// beginTurn hands the turn to the first player from a seat on who can act, or ends the game.
func (s *state) beginTurn(seat game.Seat) (skipped []game.Event) {
	if s.decide(); s.Now.Over() {
		return nil
	}
	for range s.Seats {
		if s.Now.Turn = seat; s.canAct() {
			return skipped
		}
		if s.Rest(); s.in(seat) {
			skipped = append(skipped, Skipped{Seat: seat})
		}
		seat = s.after(seat)
	}
	s.Now = s.Now.Ended(game.Nobody, classic.ReasonNoMoves)
	return nil
}

func (s *state) decide() {
	var in []game.Seat
	for side := range game.Seat(s.Seats) {
		if s.in(side) {
			in = append(in, side)
		}
	}
	switch climber := s.Board.At(s.Keep); {
	case !climber.Empty():
		s.win(climber.Side, ReasonTower)
	case len(in) == 0:
		s.Now = s.Now.Ended(game.Nobody, classic.ReasonNoSoldiers)
	case len(in) == 1 || len(in) == 2 && in[1] == s.Partner(in[0]):
		s.win(in[0], ReasonLastIn)
	case s.TooQuiet():
		s.Now = s.Now.Ended(game.Nobody, classic.ReasonQuietLimit)
	}
}

func (s *state) win(winner game.Seat, reason game.Reason) {
	if s.Now = s.Now.Ended(winner, reason); s.Teams {
		s.Now = s.Now.SharedWith(s.Partner(winner))
	}
}

// canAct goes by what everybody sees, but for a Cannon that is shut in by enemies and has no shot.
func (s *state) canAct() bool {
	for move := range s.Moves() {
		if s.mayCarry(move) {
			return true
		}
	}
	return len(s.otherDeeds()) > 0
}
