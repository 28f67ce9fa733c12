package triumph

import (
	"slices"

	"dinotable/game"
	"dinotable/game/junior"
)

// The rules that only Triumph refuses by.
const (
	RuleBackAndForth game.Rule = "back_and_forth"
	RuleBackRow      game.Rule = "back_row"
)

// How Triumph ends, when the stolen egg is not found.
const (
	ReasonStuck      game.Reason = "stuck"
	ReasonBothStuck  game.Reason = "both_stuck"
	ReasonQuietLimit game.Reason = "quiet_limit"
)

// Pick is the action by which the dinosaur on a square opens an egg.
func Pick(picker game.Square, volcano junior.Volcano) game.Action {
	return game.Action(picker.String()) + " " + volcano.Action()
}

type state struct {
	rules  Rules
	table  junior.Table
	status game.Status
	lost   [2][]junior.Species
	steps  [2]latestSteps
	last   game.Move
	quiet  int
}

// latestSteps is a player's two latest turns, while both were plain steps. The zero
// move goes nowhere, and so stands for none.
type latestSteps struct {
	earlier, latest game.Move
}

func (s latestSteps) barred() game.Move {
	if s.latest == s.earlier.Reversed() {
		return s.earlier
	}
	return game.Move{}
}

func (s *state) Status() game.Status { return s.status }

func (s *state) Position() game.Position { return Start{s.table.Start(s.status.Turn)} }

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	if err := s.status.CheckOpen(); err != nil {
		return nil, nil, err
	}
	next := *s
	next.status.Turns++
	var events []game.Event
	var err error
	switch words := action.Words(); {
	case len(words) == 1:
		events, err = next.move(words[0])
	case len(words) == 3 && words[1] == "egg":
		events, err = next.pick(words[0], words[2])
	default:
		err = game.RuleNotation.Refuse("Write a move such as a4-a5, or a pick such as a9 egg 2.")
	}
	if err != nil {
		return nil, nil, err
	}
	if !next.status.Over() {
		events = append(events, next.beginTurn(s.status.Turn.Opponent())...)
	}
	return &next, events, nil
}

// checkDinosaur tries what any onlooker could see before it looks at the
// piece, so that as few refusals as possible betray a rock.
func (s *state) checkDinosaur(at game.Square, visibleFault error) error {
	switch piece := s.table.Board.At(at); {
	case !piece.BelongsTo(s.status.Turn):
		return game.RuleOwnPiece.Refuse("Choose one of your own pieces.")
	case visibleFault != nil:
		return visibleFault
	case piece.Species == junior.Rock:
		return game.RuleImmobile.Variant("rock").RefuseInSecret("Rocks never move.")
	}
	return nil
}

func (s *state) checkStep(move game.Move) error {
	switch target := s.table.Board.At(move.To); {
	case move.From.Distance(move.To) != 1:
		return game.RuleOneStep.Variant("dinosaur").Refuse("A dinosaur takes one step: forward, back or sideways.")
	case target.BelongsTo(s.status.Turn):
		return game.RuleOwnOccupied.Refuse("One of your own pieces is in the way.")
	case s.barred(s.status.Turn, move):
		return RuleBackAndForth.Refuse("That's enough back and forth. Try a different move.")
	}
	return nil
}

func (s *state) barred(player game.Seat, move game.Move) bool {
	return move == s.steps[player].barred() && s.table.Board.At(move.To).Empty()
}

func (s *state) move(word string) ([]game.Event, error) {
	move, err := junior.Grid().ParseMove(word)
	if err != nil {
		return nil, err
	}
	if err := s.checkDinosaur(move.From, s.checkStep(move)); err != nil {
		return nil, err
	}
	s.last = move
	s.table.Board[move.From.Row][move.From.Col].Moved = true
	if !s.table.Board.At(move.To).Empty() {
		return []game.Event{s.fight(move)}, nil
	}
	player := s.status.Turn
	s.table.Board.Swap(move.From, move.To)
	s.steps[player] = latestSteps{earlier: s.steps[player].latest, latest: move}
	s.quiet++
	return []game.Event{Moved{By: player, Move: move, LastRepeat: s.steps[player].barred() == move.Reversed()}}, nil
}

func (s *state) fight(move game.Move) Fought {
	board := &s.table.Board
	fought := Fought{By: s.status.Turn, Move: move, Attacker: board.At(move.From).Species, Defender: board.At(move.To).Species}
	fought.Outcome = s.rules.Fight(fought.Attacker, fought.Defender)
	if fought.Outcome == game.AttackerWins {
		board.Swap(move.From, move.To)
	}
	board[move.To.Row][move.To.Col].Seen = true
	s.capture(move.From)
	if fought.Outcome == game.BothFall {
		s.capture(move.To)
	}
	s.steps[fought.By], s.quiet = latestSteps{}, 0
	return fought
}

func (s *state) capture(at game.Square) {
	piece := s.table.Board.At(at)
	s.lost[piece.Side] = append(slices.Clip(s.lost[piece.Side]), piece.Species)
	s.table.Board.Put(at, junior.Piece{})
}

func (s *state) pick(square, number string) ([]game.Event, error) {
	at, err := junior.Grid().ParseSquare(square)
	if err != nil {
		return nil, err
	}
	player, owner := s.status.Turn, s.status.Turn.Opponent()
	volcano, err := s.table.Eggs[owner].Choose(number)
	if at.Row != junior.BackRow(owner) {
		err = RuleBackRow.Refuse("Only a dinosaur on the far row can pick an egg.")
	}
	if err := s.checkDinosaur(at, err); err != nil {
		return nil, err
	}
	egg := s.table.Eggs[owner][volcano]
	s.table.Eggs[owner][volcano] = junior.NoEgg
	s.steps[player], s.quiet, s.last = latestSteps{}, 0, game.Move{}

	events := []game.Event{junior.Picked{By: player, Volcano: volcano, Egg: egg}}
	if egg == junior.Stolen {
		s.status = s.status.Ended(player, junior.ReasonStolenEgg)
	}
	if egg == junior.Meteorite {
		events = append(events, Struck{Side: player, At: at, Species: s.table.Board.At(at).Species})
		s.capture(at)
	}
	return events, nil
}
