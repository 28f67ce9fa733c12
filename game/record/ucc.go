package record

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/match"
)

// uccSymbols follows classic.Ranks.
const uccSymbols = "123456789SBF"

// uccOtherLines is ample for a log's setups and endings.
const uccOtherLines = 30

var (
	uccOpening = regexp.MustCompile(`(?i)^[^#=]*\bRED\s+SETUP\s*$`)
	uccTurn    = regexp.MustCompile(`^\d+ (?:RED|BLU): ?(.*)`)
	uccMove    = regexp.MustCompile(`^(\d) (\d) (UP|DOWN|LEFT|RIGHT)(?: (\d))? (?:OK|VICTORY_FLAG|ILLEGAL|(?:KILLS|DIES|BOTHDIE) . .)$`)
	uccEnding  = regexp.MustCompile(`^GAME ENDS ON (RED|BLUE)'S TURN - REASON: ?(.*)`)
	uccResult  = regexp.MustCompile(`\b(?:RED|BLUE) (VICTORY|SURRENDER|ILLEGAL|DRAW|DRAW_DEFAULT) \d+ \d+ \d+$`)
	uccSteps   = map[string]game.Square{"UP": {Row: -1}, "DOWN": {Row: 1}, "LEFT": {Col: -1}, "RIGHT": {Col: 1}}
)

// uccLine is a line that is not blank, in capitals and single-spaced.
type uccLine struct {
	number int
	text   string
}

func (r *Record) readUCC(text string) error {
	var lines []uccLine
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(lines) > match.MaxActions+uccOtherLines {
			return r.tooManyActions()
		}
		if len(line) > maxWord {
			return r.errorAt(number, "the line is longer than the limit of %d bytes", maxWord)
		}
		if words := strings.Fields(strings.ToUpper(line)); len(words) > 0 {
			lines = append(lines, uccLine{number, strings.Join(words, " ")})
		}
	}
	const setupLines = 10
	board, err := r.readUCCSetups(lines[:min(setupLines, len(lines))])
	if err != nil {
		return err
	}
	setup := &classic.Setup{Rules: classic.DefaultRules(), Start: classic.Start{Board: board.Diagram()}}
	setup.Rules.TwoSquares, setup.Rules.MoreSquares, setup.Rules.QuietLimit = 0, false, 0
	r.Setup, r.Foreign = setup, true
	r.lineOf = func(string, int) int { return lines[0].number }

	for i := setupLines; i < len(lines); i++ {
		if uccEnding.MatchString(lines[i].text) {
			return r.readUCCEnding(lines[i:])
		}
		turn := uccTurn.FindStringSubmatch(lines[i].text)
		if turn == nil {
			return r.errorAt(lines[i].number, "this is not a move; logs of crashed games cannot be read")
		}
		// A surrender, a time-out or a garbled answer ends the game with no move.
		if move := uccMove.FindStringSubmatch(turn[1]); move != nil {
			r.Actions = append(r.Actions, uccAction(move))
		} else if i+1 == len(lines) || !uccEnding.MatchString(lines[i+1].text) {
			return r.errorAt(lines[i].number, "%.40q is not a move such as 0 3 DOWN OK", turn[1])
		}
	}
	return r.errorAt(number, `the log stops without a "Game ends" line`)
}

func (r *Record) readUCCSetups(lines []uccLine) (board classic.Board, err error) {
	const blueHeading = 5
	for i, line := range lines {
		if i == 0 || (i == blueHeading && strings.HasSuffix(line.text, "BLUE SETUP")) {
			continue
		}
		if i == blueHeading || len(line.text) != classic.Size || strings.Trim(line.text, uccSymbols) != "" {
			return board, r.errorAt(line.number, "%.40q does not belong here: each side has a SETUP line and four rows of ten pieces", line.text)
		}
		side, row := classic.Red, i-1
		if i > blueHeading {
			side, row = classic.Blue, i
		}
		for col, symbol := range line.text {
			board[row][col] = classic.Piece{Side: side, Rank: classic.Ranks()[strings.IndexRune(uccSymbols, symbol)]}
		}
	}
	return board, nil
}

func uccAction(fields []string) game.Action {
	from := game.Square{Col: int8(fields[1][0] - '0'), Row: int8(fields[2][0] - '0')}
	distance, err := strconv.Atoi(fields[4])
	if err != nil { // it is left out for one step
		distance = 1
	}
	to := from
	for range distance {
		to = to.Plus(uccSteps[fields[3]])
	}
	return game.Move{From: from, To: to}.Action()
}

// readUCCEnding trusts the first "Game ends" line: when an agent has already
// exited, the referee appends a second and wrong one.
func (r *Record) readUCCEnding(lines []uccLine) error {
	ending := uccEnding.FindStringSubmatch(lines[0].text)
	named := classic.Red
	if ending[1] == "BLUE" {
		named = classic.Blue
	}
	piped := func(line uccLine) bool { return strings.Contains(line.text, "SIGPIPE") }
	whole := len(lines) == 2 && uccResult.MatchString(lines[1].text)
	if piped(lines[0]) || ending[2] == "" || (!whole && !slices.ContainsFunc(lines, piped)) {
		return r.errorAt(lines[0].number, "the game has no clear result; logs of crashed games cannot be read")
	}
	for reason, recorded := range map[string]Recorded{
		"CAPTURED THE FLAG":            {named, classic.ReasonFlag},
		"DESTROYED ALL MOBILE":         {named, classic.ReasonNoSoldiers},
		"THIS PLAYER HAS SURRENDERED":  {named.Opponent(), classic.ReasonResigned},
		"GAME DECLARED A DRAW AFTER":   {game.Nobody, "turn_limit"},
		"GAME DECLARED A DRAW BECAUSE": {game.Nobody, classic.ReasonNoSoldiers},
	} {
		if strings.HasPrefix(ending[2], reason) {
			r.Recorded = &recorded
			return nil
		}
	}
	r.Recorded = &Recorded{named.Opponent(), "illegal"}
	return nil
}
