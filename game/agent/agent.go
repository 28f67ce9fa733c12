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
