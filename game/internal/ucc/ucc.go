// Package ucc owns the notation and rules of the UCC 2012 Stratego referee,
// which its logs and its protocol share.
package ucc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
)

// symbols follows classic.Ranks.
const symbols = "123456789sBF"

var (
	report   = regexp.MustCompile(`^(\d) (\d) (UP|DOWN|LEFT|RIGHT)(?: (\d))? (?:OK|VICTORY_FLAG|ILLEGAL|(KILLS|DIES|BOTHDIE) (.) (.))$`)
	steps    = map[string]game.Square{"UP": {Row: -1}, "DOWN": {Row: 1}, "LEFT": {Col: -1}, "RIGHT": {Col: 1}}
	outcomes = map[string]game.Outcome{"KILLS": game.AttackerWins, "DIES": game.DefenderWins, "BOTHDIE": game.BothFall}
)

// Rules returns the referee's rules, which allow any repetition.
func Rules() classic.Rules {
	rules := classic.DefaultRules()
	rules.TwoSquares, rules.MoreSquares, rules.QuietLimit = 0, false, 0
	return rules
}

// Symbol writes a rank.
func Symbol(rank classic.Rank) byte { return symbols[slices.Index(classic.Ranks(), rank)] }

// Rank reads a symbol in either case, and is classic.None for any other letter.
func Rank(symbol rune) classic.Rank {
	if i := strings.Index(strings.ToUpper(symbols), strings.ToUpper(string(symbol))); i >= 0 {
		return classic.Ranks()[i]
	}
	return classic.None
}

// Line writes a straight move.
func Line(move game.Move) string {
	distance := move.From.Distance(move.To)
	var line string
	for name, step := range steps {
		if move.From.Plus(step).Distance(move.To) < distance {
			line = fmt.Sprint(move.From.Col, move.From.Row, " ", name)
		}
	}
	if distance > 1 {
		line += " " + strconv.Itoa(distance)
	}
	return line
}

// Report is a move and what came of it.
type Report struct {
	game.Move
	Outcome            game.Outcome // 0 if no ranks were shown
	Attacker, Defender classic.Rank
}

// ParseReport reads a line such as "4 6 UP KILLS 4 9".
func ParseReport(line string) (r Report, ok bool) {
	fields := report.FindStringSubmatch(strings.Join(strings.Fields(strings.ToUpper(line)), " "))
	if fields == nil {
		return r, false
	}
	r.From = game.Square{Col: int8(fields[1][0] - '0'), Row: int8(fields[2][0] - '0')}
	distance := cmp.Or(fields[4], "1")[0] - '0' // it is left out for one step
	r.To = r.From
	for range distance {
		r.To = r.To.Plus(steps[fields[3]])
	}
	if r.Outcome = outcomes[fields[5]]; r.Outcome != 0 {
		r.Attacker, r.Defender = Rank(rune(fields[6][0])), Rank(rune(fields[7][0]))
	}
	return r, true
}

// Fight writes how a fight ended, as a report does after the move.
func Fight(fought classic.Fought) (words string) {
	for word, outcome := range outcomes {
		if outcome == fought.Outcome {
			words = fmt.Sprintf("%s %c %c", word, Symbol(fought.Attacker), Symbol(fought.Defender))
		}
	}
	return words
}
