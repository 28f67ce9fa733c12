package record

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/match"
)

// gravonRanks follows Gravon's letters: B to M for Red, N to Y for Blue.
var gravonRanks = []classic.Rank{
	classic.Bomb, classic.Spy, classic.Scout, classic.Miner, classic.Sergeant, classic.Lieutenant,
	classic.Captain, classic.Major, classic.Colonel, classic.General, classic.Marshal, classic.Flag,
}

var (
	gravonArmies = map[string]classic.Army{
		"classic": classic.FullArmy(), "classicfree": classic.FullArmy(), "barrage": classic.BarrageArmy(), "duell": classic.DuelArmy(),
	}
	gravonPlayers = map[string]game.Seat{"1": classic.Red, "2": classic.Blue}
	gravonWinners = map[string]game.Seat{"1": classic.Red, "2": classic.Blue, "3": game.Nobody}
	gravonReasons = map[string]game.Reason{
		"0": classic.ReasonNoMoves, "1": classic.ReasonFlag, "2": classic.ReasonNoMoves, "3": classic.ReasonResigned,
		"4": classic.ReasonAgreed, "10": reasonClock, "11": reasonClock, "12": reasonClock, "13": reasonClock, "14": reasonClock,
	}
)

const reasonClock game.Reason = "clock_or_absence"

// maxMarkup allows each move two tags and three attributes.
const maxMarkup = 5*match.MaxActions + tomlfile.MaxKeys

type gravonReader struct {
	*Record
	setup *classic.Setup
	games int

	armies      [2]bool   // whether each side has a piece on the field
	names       [2][]byte // the text of each <player>
	naming      game.Seat // whose <player> is open, or Nobody
	resultFault error     // kept for last, since a game that never began may state any result
}

func (r *Record) readGravon(text string) error {
	if strings.Count(text, "<")+strings.Count(text, "=") > maxMarkup {
		return r.errorAt(0, "it has more than the limit of %d tags and attributes", maxMarkup)
	}
	setup := &classic.Setup{Rules: classic.DefaultRules()}
	setup.Rules.TwoSquares, setup.Rules.QuietLimit = 5, 0
	r.Setup, r.Foreign = setup, true
	reader := gravonReader{Record: r, setup: setup, naming: game.Nobody}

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
			if depth++; depth > tomlfile.MaxDepth {
				return r.errorAt(line, "elements nest deeper than the limit of %d", tomlfile.MaxDepth)
			}
			err = reader.element(token, line)
		case xml.CharData:
			if seat := reader.naming; seat != game.Nobody {
				reader.names[seat] = append(reader.names[seat], token...)
			}
		case xml.EndElement:
			if depth--; strings.EqualFold(token.Name.Local, "player") {
				reader.naming = game.Nobody
			}
		}
		if fault, ok := errors.AsType[*Error](err); ok {
			return fault
		}
		if err != nil {
			return r.errorAt(line, "%v", err)
		}
	}
	return reader.finish()
}

func (g *gravonReader) finish() error {
	switch {
	case g.games > 0 && len(g.Actions) == 0 && g.armies != [2]bool{true, true}:
		return g.holds(unbegunGame)
	case g.games == 0 || g.setup.Start.Board == "":
		return g.errorAt(1, "it is XML, but not a Gravon record: it has no <game> with a <field>")
	}
	for seat, name := range g.names {
		g.nameSeat(game.Seat(seat), string(name))
	}
	return g.resultFault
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
		if attribute("type") == "ultimate lightning" {
			return g.holds(lightningGame)
		}
		var known bool
		if g.setup.Rules.Army, known = gravonArmies[attribute("type")]; !known {
			return fmt.Errorf("the game type %.20q is not classic, classicfree, barrage or duell", attribute("type"))
		}
	case "field":
		g.lineOf = func(string, int) int { return line }
		if content := attribute("content"); content != "" {
			g.armies = [2]bool{strings.ContainsAny(content, "bcdefghijklm"), strings.ContainsAny(content, "nopqrstuvwxy")}
			g.setup.Start.Board, err = gravonBoard(content)
		}
	case "player":
		if seat, known := gravonPlayers[attribute("id")]; known {
			g.naming, g.names[seat] = seat, nil
		}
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
			g.resultFault = g.errorAt(line, "a result of type %.10q with winner %.10q is not known", attribute("type"), attribute("winner"))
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
