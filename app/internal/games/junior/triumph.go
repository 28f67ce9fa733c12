package junior

import (
	"slices"
	"strings"

	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Triumph is the table of the Junior battle game.
type Triumph struct {
	places
	table.Mover
}

const seatGap = 24

func triumphView(view game.View) triumph.View { return view.(triumph.View) } //nolint:forcetypeassert // a table gets its own game's view

func triumphScene(m table.Moment) scene {
	view := triumphView(m.View)
	return scene{Moment: m, Table: view.Table, lost: view.Lost, middle: seatGap, battles: true, faceUp: func(at game.Square) bool {
		owner := view.Board.At(at).Side
		return m.Viewer.Sees(owner) || m.Recalls(owner) && view.Board.At(at).Seen
	}}
}

// Draw lays out the table.
func (t *Triumph) Draw(f *widgets.Frame, m table.Moment) {
	view, s := triumphView(m.View), triumphScene(m)
	board := s.draw(f)
	board.MarkLast(f, view.Last)
	if m.Input == nil {
		board.Draw(f)
		return
	}
	owner := view.Turn.Opponent()
	toGo := func(at game.Square) int { return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(owner)}) }
	choices := table.Choices{
		Side: view.Turn, Moves: board.Steps(view.Turn, nil), Barred: view.Barred, Shade: true, Input: m.Input, Words: m.Settings.Words,
		Ahead: func(move game.Move) int { return toGo(move.From) - 2*toGo(move.To) },
	}
	if m.Own != nil {
		choices.Moves = triumphView(m.Own).Moves
	}
	t.Mover.Draw(f, board, choices)

	pickers := pickers(view)
	s.addEggSpots(f, owner, len(pickers) > 0, func(volcano junior.Volcano) {
		picker, chosen := t.Picked()
		switch {
		case len(pickers) == 0:
			m.Input.Refuse(triumph.RuleBackRow, m.Say("valley.triumph.far_row"))
		case chosen && slices.Contains(pickers, picker):
			m.Input.Act(triumph.Pick(picker, volcano))
		case m.Own == nil && !m.Studying: // it may be anyone's stray press
			m.Input.Refuse(triumph.RuleBackRow, m.Say("valley.triumph.picker_first"))
		default:
			m.Input.Act(triumph.Pick(pickers[0], volcano))
		}
	})
}

// pickers lists the pieces of the player on turn that stand on the far row.
func pickers(view triumph.View) []game.Square {
	var squares []game.Square
	for col := range int8(junior.Cols) {
		at := game.Square{Col: col, Row: junior.BackRow(view.Turn.Opponent())}
		if piece := view.Board.At(at); piece.BelongsTo(view.Turn) && piece.Species != junior.Rock {
			squares = append(squares, at)
		}
	}
	return squares
}

// Prompt says what to do.
func (t *Triumph) Prompt(m table.Moment) string {
	if len(pickers(triumphView(m.View))) > 0 {
		return m.SayToMover("valley.triumph.pick")
	}
	if _, picked := t.Picked(); picked {
		return m.SayToMover("table.move.whither")
	}
	return m.SayToMover("valley.triumph.choose")
}

// WhyOver says why the game is over.
func (*Triumph) WhyOver(status game.Status) words.Key {
	return map[game.Reason]words.Key{
		junior.ReasonStolenEgg:   "valley.end.stolen_egg",
		triumph.ReasonStuck:      "valley.end.stuck",
		triumph.ReasonBothStuck:  "valley.end.both_stuck",
		triumph.ReasonQuietLimit: "valley.end.quiet_limit",
	}[status.Reason]
}

// Presses lists the spots of a move, or of a dinosaur and the egg that it picks.
func (*Triumph) Presses(action game.Action) []widgets.SpotName {
	if picker, egg, picks := strings.Cut(string(action), " "); picks {
		return table.SpotsNamed(picker, egg)
	}
	return table.SpotsNamed(strings.Split(string(action), "-")...)
}

// Secret is always true: each side knows its own pieces.
func (*Triumph) Secret(game.View) bool { return true }

// Standing is how many pieces each side has left.
func (*Triumph) Standing(public game.View) []int { return piecesLeft(triumphView(public).Board) }
