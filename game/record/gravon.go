package record

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/match"
)

// gravonRanks follows Gravon's letters: B to M for Red, N to Y for Blue.
var gravonRanks = []classic.Rank{
	classic.Bomb, classic.Spy, classic.Scout, classic.Miner, classic.Sergeant, classic.Lieutenant,
	classic.Captain, classic.Major, classic.Colonel, classic.General, classic.Marshal, classic.Flag,
}

var (
	gravonArmies  = map[string]classic.Army{"classic": classic.FullArmy(), "barrage": classic.BarrageArmy(), "duell": classic.DuelArmy()}
	gravonWinners = map[string]game.Seat{"1": classic.Red, "2": classic.Blue, "3": game.Nobody}
	gravonReasons = map[string]game.Reason{
		"0": classic.ReasonNoMoves, "1": classic.ReasonFlag, "2": classic.ReasonNoMoves, "3": classic.ReasonResigned,
		"4": classic.ReasonAgreed, "10": reasonClock, "11": reasonClock, "12": reasonClock, "13": reasonClock, "14": reasonClock,
	}
)

const reasonClock game.Reason = "clock_or_absence"

// maxMarkup allows each move two tags and three attributes.
const maxMarkup = 5*match.MaxActions + maxKeys

type gravonReader struct {
	*Record
	setup *classic.Setup
	games int
}

func (r *Record) readGravon(text string) error {
	if strings.Count(text, "<")+strings.Count(text, "=") > maxMarkup {
		return r.errorAt(0, "it has more than the limit of %d tags and attributes", maxMarkup)
	}
	setup := &classic.Setup{Rules: classic.DefaultRules()}
	setup.Rules.TwoSquares, setup.Rules.QuietLimit = 5, 0
	r.Setup, r.Foreign = setup, true
	reader := gravonReader{Record: r, setup: setup}

	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for depth := 0; ; {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			break
		}
		if fault, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return r.errorAt(fault.Line, "broken XML: %s", fault.Msg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if depth++; depth > maxDepth {
				return r.errorAt(line, "elements nest deeper than the limit of %d", maxDepth)
			}
			err = reader.element(token, line)
		case xml.EndElement:
			depth--
		}
		if err != nil {
			return r.errorAt(line, "%v", err)
		}
	}
	if reader.games == 0 || setup.Start.Board == "" {
		return r.errorAt(1, "it is XML, but not a Gravon record: it has no <game> with a <field>")
	}
	return nil
}

func (g *gravonReader) element(element xml.StartElement, line int) (err error) {
	attribute := func(name string) string {
		for _, attribute := range element.Attr {
			if strings.EqualFold(attribute.Name.Local, name) {
				return strings.ToLower(strings.TrimSpace(attribute.Value))
			}
		}
		return ""
	}
	switch strings.ToLower(element.Name.Local) {
	case "game":
		if g.games++; g.games > 1 {
			return errors.New("it holds more than one game")
		}
		var known bool
		if g.setup.Rules.Army, known = gravonArmies[attribute("type")]; !known {
			return fmt.Errorf("the game type %.20q is not classic, barrage or duell", attribute("type"))
		}
	case "field":
		g.lineOf = func(string, int) int { return line }
		g.setup.Start.Board, err = gravonBoard(attribute("content"))
	case "move":
		from, fromOK := gravonSquare(attribute("source"))
		to, toOK := gravonSquare(attribute("target"))
		if !fromOK || !toOK {
			return fmt.Errorf("the move from %.10q to %.10q is not between Gravon squares such as A1 and K9", attribute("source"), attribute("target"))
		}
		g.Actions = append(g.Actions, game.Move{From: from, To: to}.Action())
	case "result":
		winner, known := gravonWinners[attribute("winner")]
		if g.Recorded = (&Recorded{Winner: winner, Reason: gravonReasons[attribute("type")]}); !known || g.Recorded.Reason == "" {
			return fmt.Errorf("a result of type %.10q with winner %.10q is not known", attribute("type"), attribute("winner"))
		}
	}
	return err
}

func gravonBoard(content string) (game.Diagram, error) {
	if len(content) != classic.Size*classic.Size {
		return "", fmt.Errorf("the field has %d characters; it needs %d", len(content), classic.Size*classic.Size)
	}
	var board classic.Board
	for at := range classic.Grid().Squares() {
		switch letter := content[at.Row*classic.Size+at.Col]; {
		case letter == 'a', letter == '_' && classic.Lake(at):
		case letter >= 'b' && letter <= 'y' && !classic.Lake(at):
			index := int(letter - 'b')
			board.Put(at, classic.Piece{Side: game.Seat(index / len(gravonRanks)), Rank: gravonRanks[index%len(gravonRanks)]})
		default:
			return "", fmt.Errorf("the field cannot have %q on %v", letter, at)
		}
	}
	return board.Diagram(), nil
}

func gravonSquare(text string) (game.Square, bool) {
	if len(text) != 2 {
		return game.Square{}, false
	}
	col, row := strings.IndexByte("abcdefghijk", text[0]), strings.IndexByte("123456789:", text[1])
	return game.Square{Col: int8(min(col, classic.Size-1)), Row: int8(row)}, col >= 0 && row >= 0
}
