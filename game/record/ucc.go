package record

import (
	"regexp"
	"slices"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/internal/ucc"
	"dinotable/game/match"
)

// uccOtherLines is ample for a log's setups and endings.
const uccOtherLines = 30

var (
	uccOpening = regexp.MustCompile(`(?i)^[^#=]*\bRED\s+SETUP\s*$`)
	uccTurn    = regexp.MustCompile(`^\d+ (?:RED|BLU): ?(.*)`)
	uccEnding  = regexp.MustCompile(`^GAME ENDS ON (RED|BLUE)'S TURN - REASON: ?(.*)`)
	uccResult  = regexp.MustCompile(`\b(?:RED|BLUE) (VICTORY|SURRENDER|ILLEGAL|DRAW|DRAW_DEFAULT) \d+ \d+ \d+$`)
)

// uccLine is a line that is not blank.
type uccLine struct {
	number int
	text   string // in capitals and single-spaced
	typed  string
}

func isUCCLog(text string) bool {
	opening, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return len(opening) <= tomlfile.MaxWord && uccOpening.MatchString(opening)
}

func (r *Record) readUCC(text string) error {
	var lines []uccLine
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(lines) > match.MaxActions+uccOtherLines {
			return r.tooManyActions()
		}
		if len(line) > tomlfile.MaxWord {
			return r.errorAt(number, "the line is longer than the limit of %d bytes", tomlfile.MaxWord)
		}
		if words := strings.Fields(strings.ToUpper(line)); len(words) > 0 {
			lines = append(lines, uccLine{number, strings.Join(words, " "), line})
		}
	}
	const setupLines = 10
	setup := &classic.Setup{Rules: ucc.Rules()}
	r.Setup, r.Foreign = setup, true
	board, err := r.readUCCSetups(lines[:min(setupLines, len(lines))])
	if err != nil {
		return err
	}
	setup.Start.Board = board.Diagram()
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
		if move, ok := ucc.ParseReport(turn[1]); ok {
			r.Actions = append(r.Actions, move.Action())
		} else if i+1 == len(lines) || !uccEnding.MatchString(lines[i+1].text) {
			return r.errorAt(lines[i].number, "%.40q is not a move such as 0 3 DOWN OK", turn[1])
		}
	}
	return r.errorAt(number, `the log stops without a "Game ends" line`)
}

func (r *Record) readUCCSetups(lines []uccLine) (board classic.Board, err error) {
	const blueHeading = 5
	noRank := func(symbol rune) bool { return ucc.Rank(symbol) == classic.None }
	for i, line := range lines {
		if i == 0 || (i == blueHeading && strings.HasSuffix(line.text, "BLUE SETUP")) {
			r.nameSeat(game.Seat(i/blueHeading), uccAgent(line.typed))
			continue
		}
		if i == blueHeading || len(line.text) != classic.Size || strings.ContainsFunc(line.text, noRank) {
			return board, r.errorAt(line.number, "%.40q does not belong here: each side has a SETUP line and four rows of ten pieces", line.text)
		}
		side, row := classic.Red, i-1
		if i > blueHeading {
			side, row = classic.Blue, i
		}
		for col, symbol := range line.text {
			board[row][col] = classic.Piece{Side: side, Rank: ucc.Rank(symbol)}
		}
	}
	return board, nil
}

// uccAgent takes a program's name from its SETUP line, which gives its whole path.
func uccAgent(heading string) string {
	words := strings.Fields(heading)
	path := strings.Join(words[:max(0, len(words)-2)], " ")
	return path[strings.LastIndexAny(path, `/\`)+1:]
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
