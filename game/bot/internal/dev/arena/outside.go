package arena

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/ucc"
)

// Program is an outside player that speaks the protocol of the UCC 2012 referee. It finds the game's
// seed in ARENA_SEED, its colour in ARENA_SIDE, and in ARENA_SETUP any rows that it is asked to answer with. An army
// of fewer than forty has a dot for each empty square.
type Program struct {
	Command []string
	// Listed sends the legal moves on one line after the board, with commas between them,
	// since the protocol knows no repetition rule.
	Listed   bool
	Patience time.Duration // for each line that it owes
}

// Patience is how long a program usually may be silent before it counts as crashed.
const Patience = 20 * time.Second

// Sit starts the program for one game.
func (p Program) Sit(ctx context.Context, in Invitation) (Seat, error) {
	command := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...)
	command.Env = append(os.Environ(), "ARENA_SEED="+in.Seed.String(), "ARENA_SIDE="+string(classic.ColourOf(in.Side)))
	if in.Camp != nil {
		command.Env = append(command.Env, "ARENA_SETUP="+campRows(in.Camp, in.Side))
	}
	w, err := start(ctx, command, p.Patience)
	if err != nil {
		return Seat{}, err
	}
	w.say(strings.ToUpper(string(classic.ColourOf(in.Side))) + " arena 10 10")
	camp, err := w.readCamp(in.Side)
	return Seat{camp, func(known game.Knowledge) (game.Action, error) { return w.turn(known, p.Listed) }}, err
}

// wire is the two ends of a running program.
type wire struct {
	in       io.Writer
	lines    chan string
	patience time.Duration
	answered string // its latest move, which the protocol repeats to it byte for byte
}

func start(ctx context.Context, command *exec.Cmd, patience time.Duration) (*wire, error) {
	in, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	w := &wire{in: in, lines: make(chan string), patience: patience}
	go func() {
		for scanner := bufio.NewScanner(out); scanner.Scan(); {
			select {
			case w.lines <- strings.TrimSpace(scanner.Text()):
			case <-ctx.Done():
			}
		}
		close(w.lines)
		_ = command.Wait() // it is killed at the game's end, so its status says nothing
	}()
	return w, nil
}

// say leaves a dead program for the next read to find.
func (w *wire) say(lines ...string) { _, _ = io.WriteString(w.in, strings.Join(lines, "\n")+"\n") }

func (w *wire) read() (string, error) {
	select {
	case line, open := <-w.lines:
		if !open {
			return "", fmt.Errorf("%w: it stopped", ErrCrash)
		}
		return line, nil
	case <-time.After(w.patience):
		return "", fmt.Errorf("%w: it said nothing for %v", ErrCrash, w.patience)
	}
}

func (w *wire) readCamp(side game.Seat) (habit.Camp, error) {
	var board classic.Board
	for row := range int8(habit.Rows) {
		line, err := w.read()
		if err != nil {
			return habit.Camp{}, err
		}
		if len(line) != classic.Size {
			return habit.Camp{}, fmt.Errorf("%.40q is not a row of ten pieces", line)
		}
		for col, symbol := range line {
			board.Put(game.Square{Col: int8(col), Row: firstRow(side) + row}, classic.Piece{Side: side, Rank: ucc.Rank(symbol)})
		}
	}
	return habit.CampOf(&board, side), nil
}

func (w *wire) turn(known game.Knowledge, listed bool) (game.Action, error) {
	view, _ := known.View.(classic.View)
	var lines []string
	for _, event := range known.Events[max(0, len(known.Events)-2):] {
		lines = append(lines, report(event, view.Seat, w.answered))
	}
	if len(lines) == 0 {
		lines = []string{"START"}
	}
	lines = append(lines, rows(&view.Board, view.Seat)...)
	if listed {
		moves := make([]string, len(view.Moves))
		for i, move := range view.Moves {
			moves[i] = ucc.Line(move)
		}
		lines = append(lines, strings.Join(moves, ","))
	}
	w.say(lines...)

	var err error
	if w.answered, err = w.read(); err != nil || w.answered == "SURRENDER" {
		return classic.Resign, err
	}
	answer, ok := ucc.ParseReport(w.answered + " OK")
	if !ok {
		return "", fmt.Errorf("%.40q is not a move", w.answered)
	}
	return answer.Action(), nil
}

func report(event game.Event, seat game.Seat, answered string) string {
	line := func(by game.Seat, move game.Move) string {
		if by == seat {
			return answered
		}
		return ucc.Line(move)
	}
	if fought, is := event.(classic.Fought); is {
		return line(fought.By, fought.Move) + " " + ucc.Fight(fought)
	}
	moved, _ := event.(classic.Moved)
	return line(moved.By, moved.Move) + " OK"
}

func rows(board *classic.Board, seat game.Seat) []string {
	var symbols [classic.Size][classic.Size]byte
	for at := range classic.Grid().Squares() {
		var symbol byte
		switch piece := board.At(at); {
		case classic.Lake(at):
			symbol = '+'
		case piece.BelongsTo(seat):
			symbol = ucc.Symbol(piece.Rank)
		case !piece.Empty():
			symbol = '#'
		}
		symbols[at.Row][at.Col] = cmp.Or(symbol, '.')
	}
	lines := make([]string, classic.Size)
	for row := range lines {
		lines[row] = string(symbols[row][:])
	}
	return lines
}

func firstRow(side game.Seat) int8 { return int8(side) * (classic.Size - habit.Rows) }

func campRows(camp *habit.Camp, side game.Seat) string {
	var board classic.Board
	camp.Pitch(&board, side)
	return strings.Join(rows(&board, side)[firstRow(side):][:habit.Rows], "")
}
