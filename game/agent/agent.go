// Package agent owns playing classic Stratego over the protocol of the UCC 2012
// referee, so that other people's programs can measure the computer levels.
package agent

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/internal/ucc"
)

// Agent is a computer level at the referee's table.
type Agent struct {
	Level  bot.Level
	Budget bot.Budget
	Seed   game.Seed
}

// errOver is the referee's QUIT, or the end of its input.
var errOver = errors.New("the game is over")

// Play plays one game, reading the referee's lines and writing its own.
func (a Agent) Play(ctx context.Context, in io.Reader, out io.Writer) error {
	referee := &wire{lines: bufio.NewScanner(in), out: out}
	seat, err := a.sitDown(referee)
	for err == nil {
		err = a.takeTurn(ctx, referee, seat)
	}
	if errors.Is(err, errOver) {
		return nil
	}
	return fmt.Errorf("line %d from the referee: %w", referee.read, err)
}

func (a Agent) sitDown(referee *wire) (*seat, error) {
	line, err := referee.next()
	if err != nil {
		return nil, err
	}
	colour, _, _ := strings.Cut(line, " ")
	side, ok := map[string]game.Seat{"RED": classic.Red, "BLUE": classic.Blue}[colour]
	if !ok {
		return nil, fmt.Errorf("%.40q does not begin with RED or BLUE", line)
	}
	chance := a.Seed.Chance("army")
	seat := newSeat(side, &chance)
	return seat, referee.say(seat.army())
}

func (a Agent) takeTurn(ctx context.Context, referee *wire, seat *seat) error {
	news, err := referee.next()
	if err == nil && news != "START" {
		err = seat.hear(seat.view.Seat.Opponent(), news)
	}
	// The board's rows say nothing that the reports have not.
	for row := 0; row < classic.Size && err == nil; row++ {
		_, err = referee.next()
	}
	if err != nil {
		return err
	}

	answer := "SURRENDER"
	if known := seat.knowledge(); len(known.View.Legal()) > 0 {
		move, err := classic.Grid().ParseMove(string(a.Level.Choose(ctx, known, bot.SeedFor(a.Seed, len(known.Events)), a.Budget)))
		if err != nil {
			return err
		}
		answer = ucc.Line(move)
	}
	if err := referee.say(answer); err != nil {
		return err
	}
	report, err := referee.next()
	if err != nil {
		return err
	}
	return seat.hear(seat.view.Seat, report)
}

type wire struct {
	lines *bufio.Scanner
	read  int
	out   io.Writer
}

func (w *wire) next() (string, error) {
	w.read++
	if !w.lines.Scan() {
		return "", cmp.Or(w.lines.Err(), errOver)
	}
	line := strings.TrimSpace(w.lines.Text())
	if strings.HasPrefix(line, "QUIT") {
		return "", errOver
	}
	return line, nil
}

// say writes once, since the referee stalls on an unfinished line.
func (w *wire) say(lines string) error {
	_, err := io.WriteString(w.out, lines+"\n")
	return err
}

// seat builds a view and its events from the referee's reports. Our own
// referee cannot do it, since nobody here knows the enemy's ranks.
type seat struct {
	view   classic.View
	events []game.Event
}

func newSeat(side game.Seat, chance *game.Chance) *seat {
	s := &seat{view: classic.View{Status: game.Opening(side), Seat: side, Rules: ucc.Rules()}}
	board := &s.view.Board
	deal.Classic(board, side, s.view.Rules.Army, chance)
	for _, at := range classic.Home(side.Opponent()) {
		board.Put(at, classic.Piece{Side: side.Opponent(), Rank: classic.Unknown})
	}
	for at := range classic.Grid().Squares() {
		board[at.Row][at.Col].Origin = at
	}
	return s
}

// army writes the four rows of the setup.
func (s *seat) army() string {
	var rows []string
	for _, row := range s.view.Board {
		var symbols []byte
		for _, piece := range row {
			if piece.BelongsTo(s.view.Seat) {
				symbols = append(symbols, ucc.Symbol(piece.Rank))
			}
		}
		if len(symbols) > 0 {
			rows = append(rows, string(symbols))
		}
	}
	return strings.Join(rows, "\n")
}

func (s *seat) knowledge() game.Knowledge {
	view := s.view
	for from := range classic.Grid().Squares() {
		if piece := view.Board.At(from); piece.BelongsTo(view.Seat) {
			for to := range view.Board.Lines(from, piece.Rank.Reach()) {
				view.Moves = append(view.Moves, game.Move{From: from, To: to})
			}
		}
	}
	return game.Knowledge{View: view, Events: s.events}
}

// hear applies the report of a side's move.
func (s *seat) hear(side game.Seat, line string) error {
	report, ok := ucc.ParseReport(line)
	switch {
	case strings.HasSuffix(line, "ILLEGAL"): // a lenient referee only skips the turn
		return nil
	case !ok:
		return fmt.Errorf("%.40q is not a report such as 0 3 DOWN OK", line)
	case !s.fits(side, report):
		return fmt.Errorf("%.40q does not fit the game so far", line)
	}
	board := &s.view.Board
	mover, target := board.At(report.From), board.At(report.To)
	mover.Moved = true
	board.Put(report.From, classic.Piece{})
	s.view.Last = report.Move
	s.view.Turns++
	if target.Empty() {
		if report.From.Distance(report.To) > 1 {
			mover.Rank, mover.Seen = classic.Scout, true
		}
		board.Put(report.To, mover)
		s.events = append(s.events, classic.Moved{By: side, Move: report.Move})
		return nil
	}

	mover.Rank, mover.Seen, target.Rank, target.Seen = report.Attacker, true, report.Defender, true
	board.Put(report.To, map[game.Outcome]classic.Piece{game.AttackerWins: mover, game.DefenderWins: target}[report.Outcome])
	if report.Outcome != game.AttackerWins {
		s.view.Lost[side] = append(s.view.Lost[side], mover)
	}
	if report.Outcome != game.DefenderWins {
		s.view.Lost[target.Side] = append(s.view.Lost[target.Side], target)
	}
	s.events = append(s.events, classic.Fought{
		By: side, Move: report.Move, Attacker: report.Attacker, Defender: report.Defender, Outcome: report.Outcome,
	})
	return nil
}

func (s *seat) fits(side game.Seat, report ucc.Report) bool {
	board := &s.view.Board
	if !board.At(report.From).BelongsTo(side) {
		return false
	}
	for to := range board.Lines(report.From, classic.Size) {
		if to == report.To {
			fought := report.Attacker.Soldier() && report.Defender != classic.None
			return fought != board.At(to).Empty()
		}
	}
	return false
}
