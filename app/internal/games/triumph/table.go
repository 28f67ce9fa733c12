package triumph

import (
	"slices"
	"strings"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/theme"
	"dinotable/widgets"
)

// board is the table of the Junior battle game.
type board struct {
	common.Jungle
	table.Mover
}

const seatGap = 130 // the stream runs between the seats

func sceneOf(m table.Moment) common.Scene {
	view := viewOf(m.View)
	return common.Scene{Moment: m, Table: view.Table, Lost: view.Lost, Middle: seatGap, Battles: true, Extras: drawGoal, FaceUp: func(at game.Square) bool {
		owner := view.Board.At(at).Side
		return m.Viewer.Sees(owner) || m.Recalls(owner) && view.Board.At(at).Seen
	}}
}

func goalSquare(radius float32) widgets.Box {
	return widgets.Box{Fill: theme.Mix(theme.Sun, theme.White, 0.35), Edge: theme.Mix(theme.Sun, theme.Outline, 0.3), Radius: radius, Line: 2.5}
}

// drawGoal gilds the row that the player on turn must reach, and puts on it what that player is thinking of.
func drawGoal(s common.Scene, f *widgets.Frame, l common.Layout) {
	if s.Status.Over() {
		return
	}
	for col := range int8(junior.Cols) {
		square := game.Square{Col: col, Row: junior.BackRow(s.Status.Turn.Opponent())}
		at := l.Place(square).Inset(1)
		f.Put(goalSquare(at.W*0.44), at)
		if baby := at.Fit(1, 1).Scaled(0.5); s.Board.At(square).Empty() {
			f.Warp(common.VolcanoEgg(junior.Stolen), baby.Size(), baby, 0.45)
		}
	}
}

func (b *board) Draw(f *widgets.Frame, m table.Moment) {
	view, s := viewOf(m.View), sceneOf(m)
	squares := s.DrawAlive(f)
	s.LayOut(f).DrawLastMove(f, view.Last)
	if m.Input == nil {
		squares.Draw(f)
		return
	}
	owner := view.Turn.Opponent()
	toGo := func(at game.Square) int { return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(owner)}) }
	choices := table.Choices{
		Side: view.Turn, Moves: squares.Steps(view.Turn, nil), Barred: view.Barred, Offer: true, Input: m.Input, Words: m.Settings.Words,
		Ahead: func(move game.Move) int { return toGo(move.From) - 2*toGo(move.To) },
	}
	if m.Own != nil {
		choices.Moves = viewOf(m.Own).Moves
	}
	b.Mover.Draw(f, squares, choices)

	pickers := pickers(view)
	s.AddEggSpots(f, owner, len(pickers) > 0, func(volcano junior.Volcano) {
		picker, chosen := b.Picked()
		switch {
		case len(pickers) == 0:
			m.Input.Refuse(triumph.RuleBackRow, m.Say("junior.triumph.far_row"))
		case chosen && slices.Contains(pickers, picker):
			m.Input.Act(triumph.Pick(picker, volcano))
		case m.Own == nil && !m.Studying: // it may be anyone's stray press
			m.Input.Refuse(triumph.RuleBackRow, m.Say("junior.triumph.picker_first"))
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

func (b *board) Prompt(m table.Moment) string {
	if len(pickers(viewOf(m.View))) > 0 {
		return m.SayToMover("junior.triumph.pick")
	}
	if _, picked := b.Picked(); picked {
		return m.SayToMover("table.move.whither")
	}
	return m.SayToMover("junior.triumph.choose")
}

func (*board) WhyOver(status game.Status) words.Key {
	return map[game.Reason]words.Key{
		junior.ReasonStolenEgg:   "junior.end.stolen_egg",
		triumph.ReasonStuck:      "junior.end.stuck",
		triumph.ReasonBothStuck:  "junior.end.both_stuck",
		triumph.ReasonQuietLimit: "junior.end.quiet_limit",
	}[status.Reason]
}

func (*board) Presses(action game.Action) []widgets.SpotName {
	if picker, egg, picks := strings.Cut(string(action), " "); picks {
		return table.SpotsNamed(picker, egg)
	}
	return table.SpotsNamed(strings.Split(string(action), "-")...)
}

// Secret is always true: each side knows its own pieces.
func (*board) Secret(game.View) bool { return true }

// Standing is how many pieces each side has left.
func (*board) Standing(public game.View) []int {
	view, counts := viewOf(public), make([]int, len(common.Sides))
	for at := range junior.Grid().Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			counts[piece.Side]++
		}
	}
	return counts
}
