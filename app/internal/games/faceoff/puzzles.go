package faceoff

import (
	"strings"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
)

// WinBattle is the sort of puzzle that asks to win one.
const WinBattle puzzle.Sort = "battle"

// Rearranged lists the board with one side's pieces in each order on the same squares. The side goes by its name in files.
func Rearranged(board game.Diagram, side string) (boards []game.Diagram) {
	var own []string
	var pattern strings.Builder
	for line := range strings.Lines(strings.ToLower(string(board))) {
		for _, cell := range strings.Fields(line) {
			if cell[0] == side[0] {
				own, cell = append(own, cell), "?"
			}
			pattern.WriteString(cell + " ")
		}
		pattern.WriteString("\n")
	}
	for _, order := range puzzle.Orders(own) {
		filled := pattern.String()
		for _, cell := range order {
			filled = strings.Replace(filled, "?", cell, 1)
		}
		boards = append(boards, game.Diagram(filled))
	}
	return boards
}

// Clash is a battle as the pupil of a puzzle was shown it.
type Clash struct {
	By game.Seat
	game.Move
	Attacker words.Noun
	Outcome  game.Outcome
}

// WonBy reports whether a seat's piece was the one left standing.
func (c Clash) WonBy(seat game.Seat) bool {
	return c.Outcome == game.AttackerWins && c.By == seat || c.Outcome == game.DefenderWins && c.By != seat
}

// Clue tells of it.
func (c Clash) Clue(w words.Language, pupil game.Seat) string {
	key := words.Key("puzzle.clue.both_fell")
	switch {
	case c.WonBy(pupil):
		key = "puzzle.clue.beat"
	case c.By == pupil && c.Outcome == game.DefenderWins:
		key = "puzzle.clue.lost"
	case c.Outcome == game.AttackerWins:
		key = "puzzle.clue.taken"
	}
	return w.Say(key, words.Thing("Piece", c.Attacker), words.Text("Place", c.To.String()))
}

// Why explains why the pupil's attack was sure to win.
func (c Clash) Why(proof puzzle.Proof) string {
	deduced := proof.Deduce(table.SpotOf(c.To))
	if c.Outcome != game.AttackerWins {
		return deduced
	}
	return puzzle.Sentences(deduced, proof.Say("puzzle.why.beats", words.Thing("Piece", c.Attacker)))
}

// MoveClue tells of the other side's move.
func MoveClue(w words.Language, move game.Move) string {
	return w.Say("puzzle.clue.moved", words.Text("From", move.From.String()), words.Text("To", move.To.String()))
}
