package classic

import (
	"slices"

	"dinotable/game"
)

// The actions that move nothing.
const (
	Resign    game.Action = "resign"  // by the player on turn
	AgreeDraw game.Action = "draw"    // both players have agreed
	Pass      game.Action = "pass"    // declines a rescue
	TimeOut   game.Action = "timeout" // the clock of the player on turn has run out
)

// How a game ends.
const (
	ReasonFlag       game.Reason = "flag"
	ReasonNoSoldiers game.Reason = "no_soldiers"
	ReasonNoMoves    game.Reason = "no_moves"
	ReasonQuietLimit game.Reason = "quiet_limit"
	ReasonResigned   game.Reason = "resigned"
	ReasonAgreed     game.Reason = "agreed"
	ReasonOutOfTime  game.Reason = "out_of_time"
)

// The board comes after the pointers, so that the garbage collector need not scan it.
type state struct {
	rules    *Rules // shared, since a match keeps many states
	status   game.Status
	lost     [2][]Piece
	history  history
	board    Board
	last     game.Move
	quiet    int
	rescues  [2]int
	rescuing bool // the piece that moved last may rescue before the turn passes
}

func (s *state) Status() game.Status { return s.status }

func (s *state) Position() game.Position {
	return Start{Turn: ColourOf(s.status.Turn), Board: s.board.Diagram()}
}

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	if err := s.status.CheckOpen(); err != nil {
		return nil, nil, err
	}
	next := *s
	var events []game.Event
	var err error
	switch words := action.Words(); {
	case len(words) == 3 && words[0] == "rescue":
		events, err = next.rescue(words[1], words[2])
	case len(words) != 1:
		err = game.RuleNotation.Refuse("Write a move such as e4-e5, or resign.")
	case words[0] == string(Resign):
		next.status = s.status.Ended(s.status.Turn.Opponent(), ReasonResigned)
	case words[0] == string(AgreeDraw):
		next.status = s.status.Ended(game.Nobody, ReasonAgreed)
	case words[0] == string(TimeOut) && s.rules.Clock == 0:
		err = game.RuleNotation.Refuse("Nobody can run out of time in a game with no clock.")
	case words[0] == string(TimeOut):
		next.status = s.status.Ended(s.status.Turn.Opponent(), ReasonOutOfTime)
	case words[0] == string(Pass):
		err = next.declineRescue()
	default:
		events, err = next.move(words[0])
	}
	if err != nil {
		return nil, nil, err
	}
	return &next, events, nil
}

func (s *state) move(word string) ([]game.Event, error) {
	move, err := Grid().ParseMove(word)
	if err != nil {
		return nil, err
	}
	if err := s.checkMove(move); err != nil {
		return nil, err
	}
	player, piece := s.status.Turn, &s.board[move.From.Row][move.From.Col]
	piece.Moved = true
	piece.Seen = piece.Seen || move.From.Distance(move.To) > 1
	s.last = move
	s.status.Turns++

	var event game.Event
	if s.board.At(move.To).Empty() {
		event = s.step(move)
	} else {
		event = s.fight(move)
	}
	if s.status.Over() {
		return []game.Event{event}, nil
	}
	if s.rescuing = s.mayRescue(move.To); !s.rescuing {
		s.beginTurn(player.Opponent())
	}
	return []game.Event{event}, nil
}

func (s *state) step(move game.Move) Moved {
	player := s.status.Turn
	s.board.Swap(move.From, move.To)
	s.history.record(&s.board, player, move, false)
	s.quiet++
	return Moved{By: player, Move: move, LastRepeat: s.history.shuttles[player].Bars(move.Reversed(), s.rules.TwoSquares)}
}

func (s *state) fight(move game.Move) Fought {
	attacker, defender := &s.board[move.From.Row][move.From.Col], &s.board[move.To.Row][move.To.Col]
	attacker.Seen = true
	defender.Seen = defender.Seen || !s.rules.SilentDefense || defender.Rank == Flag
	fought := Fought{
		By: s.status.Turn, Move: move, Attacker: attacker.Rank, Defender: defender.Rank,
		Outcome: s.rules.Fight(attacker.Rank, defender.Rank), Silent: !defender.Seen,
	}
	if fought.Outcome == game.AttackerWins {
		s.board.Swap(move.From, move.To)
	}
	s.capture(move.From)
	if fought.Outcome == game.BothFall {
		s.capture(move.To)
	}
	s.history.record(&s.board, fought.By, move, true)
	s.quiet = 0
	if fought.Defender == Flag {
		s.status = s.status.Ended(fought.By, ReasonFlag)
	}
	return fought
}

func (s *state) capture(at game.Square) {
	piece := s.board.At(at)
	piece.Moved, piece.Origin, piece.rescue = false, game.Square{}, 0 // else a rescue would tell which of two unseen captives it was
	s.lost[piece.Side] = append(slices.Clip(s.lost[piece.Side]), piece)
	s.board.Put(at, Piece{})
}

// beginTurn hands the turn to a player, or ends the game.
func (s *state) beginTurn(player game.Seat) {
	s.status.Turn = player
	other := player.Opponent()
	armed, otherArmed := some(s.board.soldiers(player)), some(s.board.soldiers(other))
	switch {
	case !armed && !otherArmed:
		s.status = s.status.Ended(game.Nobody, ReasonNoSoldiers)
	case !armed:
		s.status = s.status.Ended(other, ReasonNoSoldiers)
	case !otherArmed:
		s.status = s.status.Ended(player, ReasonNoSoldiers)
	case s.board.BoxedIn(player) && s.board.BoxedIn(other):
		s.status = s.status.Ended(game.Nobody, ReasonNoMoves)
	case !some(s.legalMoves()):
		s.status = s.status.Ended(other, ReasonNoMoves)
	case s.rules.QuietLimit > 0 && s.quiet >= s.rules.QuietLimit:
		s.status = s.status.Ended(game.Nobody, ReasonQuietLimit)
	}
}
