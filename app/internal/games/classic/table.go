package classic

import (
	"cmp"
	"slices"
	"strings"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// board is the table of classic Stratego.
type board struct {
	table.Mover
	rescued classic.Rank // chosen from the tray
	pencil  regiment.Pencil
}

func (b *board) Reset() { *b = board{} }

// Secret is always true: each side knows its own pieces.
func (*board) Secret(game.View) bool { return true }

func (b *board) Draw(f *widgets.Frame, m table.Moment) {
	s, l := sceneOf(m), layOut(f, m)
	squares := s.drawIn(f, l)
	last, moved := s.lastMove()
	if moved {
		last.DrawTrail(f, squares)
	}
	switch {
	case m.Input == nil:
		squares.Draw(f)
	case s.view.Rescuing:
		squares.Draw(f)
		b.addRescueSpots(f, s, l)
		s.drawMoversButton(f, l, widgets.Button{Name: "pass", Icon: "ui-next", Text: m.Say("classic.pass"), Tone: widgets.Onward, Wanted: true, Press: func() { m.Input.Act(classic.Pass) }})
	default:
		if !m.Studying {
			s.drawMoversButton(f, l, regiment.GiveUp(m))
		}
		choices := s.choices(squares)
		choices.Intercept = func(at game.Square) bool { return b.pencilAt(s, at) }
		b.Mover.Draw(f, squares, choices)
	}
	if _, picked := b.Picked(); !picked { // with a piece in hand, the same picture marks whom it can attack
		last.DrawBattle(f, squares)
	}
	if s.mayGuess() {
		b.drawPencil(f, s, l)
	}
}

func (s scene) choices(squares table.Board) table.Choices {
	turn := s.view.Turn
	choices := table.Choices{
		Side: turn, Moves: squares.Steps(turn, classic.Lake), Barred: s.view.Barred, Input: s.Input, Words: s.Settings.Words,
		Ahead: func(move game.Move) int { return classic.Depth(turn, move.To) - move.From.Distance(move.To) },
	}
	if s.Own != nil {
		choices.Moves = viewOf(s.Own).Moves
	}
	return choices
}

// Prompt says what to do. It never names a piece: it is spoken aloud.
func (b *board) Prompt(m table.Moment) string {
	_, picked := b.Picked()
	switch {
	case b.rescued != classic.None:
		return m.SayToMover("classic.prompt.landing")
	case viewOf(m.View).Rescuing:
		return m.SayToMover("classic.prompt.rescue")
	case b.pencil != regiment.Pencil{}:
		return b.pencil.Prompt(m)
	case picked:
		return m.SayToMover("table.move.whither")
	}
	return m.SayToMover("classic.prompt.choose")
}

func (*board) WhyOver(status game.Status) words.Key { return regiment.WhyOver(status) }

func (*board) Presses(action game.Action) []widgets.SpotName {
	if parts := action.Words(); parts[0] == "rescue" {
		return table.SpotsNamed("rescue "+parts[1], parts[2])
	}
	return table.SpotsNamed(strings.Split(string(action), "-")...)
}

func (*board) Places(f *widgets.Frame, m table.Moment) []table.Place {
	return table.Board{Grid: classic.Grid(), Place: layOut(f, m).place}.Places()
}

// Standing is the strength that each side's army has left, the Marshal counting
// 10 and the Spy 1. A piece lost unseen counts as a middling soldier.
func (*board) Standing(public game.View) []int {
	view := viewOf(public)
	worth := func(rank classic.Rank) int {
		if rank == classic.Unknown {
			rank = classic.Sergeant
		}
		if !rank.Soldier() {
			return 0
		}
		return int(rank)
	}
	strength := make([]int, len(sides))
	for _, side := range sides {
		army, known := fielded(view, side)
		if !known {
			army = view.Rules.Army
		}
		for rank, count := range army {
			strength[side] += count * worth(classic.Rank(rank))
		}
		for _, lost := range view.Lost[side] {
			strength[side] -= worth(lost.Rank)
		}
	}
	return strength
}

func (*board) Trace(_ game.Seat, action game.Action) []widgets.SpotName {
	return table.SquaresOf(action)
}

func (*board) Describe(w words.Language, action game.Action) string { return table.Describe(w, action) }

func guess(known game.Knowledge, numbering settings.Numbering) map[widgets.SpotName]table.Guesses {
	all, view := map[widgets.SpotName]table.Guesses{}, viewOf(known.View)
	for at, odds := range bot.Beliefs(known) {
		guesses := table.Guesses{Owner: view.Board.At(at).Side}
		for _, rank := range classic.Ranks() {
			guesses.Odds = append(guesses.Odds, table.Guess{Noun: regiment.Noun(rank), Badge: regiment.Number(rank, numbering), Chance: odds[rank]})
		}
		slices.SortStableFunc(guesses.Odds, func(a, b table.Guess) int { return cmp.Compare(b.Chance, a.Chance) })
		all[table.SpotOf(at)] = guesses
	}
	return all
}
