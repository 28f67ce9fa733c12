// Package habit owns what has been learned of classic setups: which rank stands on a
// square, given what is known of the others, and which setups win. Armies are dealt
// from it, and hidden pieces guessed.
package habit

import (
	"embed"
	"errors"
	"io/fs"
	"sync"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// What a camp may hold in place of a rank, where less is known.
const (
	Piece   = classic.Unknown // some piece
	Soldier = Piece + 1       // one that has moved
	Open    = Piece + 2       // a piece, or none
)

// School is whose habits are meant.
type School int

// The schools.
const (
	People  School = iota
	Masters        // the strongest published program, where it has played the army
)

// Odds holds a number for each rank.
type Odds [classic.Unknown]float32

// Model is the learned weights.
type Model struct {
	Habits neural.Net
	Merits neural.Net // a plain table: see Traits
}

// The files of a model.
const (
	HabitsFile = "habits.bin"
	MeritsFile = "merits.bin"
)

// They were learned from setups by players of gravon.de, by way of JBLanier/stratego_env, and by
// StrategoAI/ataraxos (both MIT). docs/opponents.md says how to make them again.
//
//go:embed *.bin
var files embed.FS

// Learned returns the model that ships with the program.
var Learned = sync.OnceValue(func() *Model {
	model, err := Read(files)
	if err != nil {
		panic(err) // every test of a deal would fail
	}
	return model
})

// Read loads a model from a folder.
func Read(folder fs.FS) (*Model, error) {
	habits, habitsErr := neural.Read(folder, HabitsFile, Layout.Rows())
	merits, meritsErr := neural.Read(folder, MeritsFile, MeritRows)
	return &Model{habits, merits}, errors.Join(habitsErr, meritsErr)
}

// Layout is the inputs of the net of habits.
var Layout neural.Layout

const (
	ranks    = int(classic.Unknown)
	kinds    = int(Open)
	halfCols = classic.Size / 2
	near     = 2 // squares each way
)

var (
	inSpot    = Layout.Block(Rows*halfCols, 3)
	inLeft    = Layout.Block(ranks, 6)
	inUnknown = Layout.Block(11)
	inNear    = Layout.Block((2*near+1)*(2*near+1), kinds, 2)
	inPlace   = Layout.Block(Rows*classic.Size, kinds)
	inColumn  = Layout.Block(classic.Size, kinds)
)

// Small reports whether an army is laid out as in Barrage, with room to spare.
func Small(army *classic.Army) bool {
	const half = Rows * classic.Size / 2
	size := 0
	for _, count := range army {
		size += count
	}
	return size < half
}

// Question is what is known when one square's rank is asked for.
type Question struct {
	School School
	Small  bool
	Camp   *Camp
	Spot   game.Square
	Left   *classic.Army // what the unknown squares hold; classic.None counts the empty ones
}

// Describe tells the question to the net, mirrored so that the square is on the left.
func (q Question) Describe(in neural.Inputs) neural.Inputs {
	facing := func(col int8) int {
		if q.Spot.Col >= halfCols {
			return int(classic.Size - 1 - col)
		}
		return int(col)
	}
	small, unknown := neural.Bit(q.Small), 0
	col, row := facing(q.Spot.Col), int(q.Spot.Row)
	in.Set(inSpot.At2(row*halfCols+col, max(int(q.School), 2*small)))
	for rank, count := range q.Left {
		in.Set(inLeft.At2(rank, count))
		unknown += count
	}
	in.Set(inUnknown.At(neural.Roughly(unknown)))
	for otherRow := range q.Camp {
		for i, held := range &q.Camp[otherRow] {
			otherCol, kind := facing(int8(i)), int(held)
			up, across := otherRow-row, otherCol-col
			if held == Open || (held == Piece && !q.Small) || (up == 0 && across == 0) {
				continue
			}
			if max(up, -up, across, -across) <= near {
				in.Set(inNear.At3((up+near)*(2*near+1)+across+near, kind, small))
			}
			if held != classic.None {
				in.Set(inPlace.At2(otherRow*classic.Size+otherCol, kind))
				in.Set(inColumn.At2(max(across, -across), kind))
			}
		}
	}
	return in
}

// Answer turns the net's outputs into the chance of each rank that is left.
func Answer(out *neural.Row, left *classic.Army) (odds Odds) {
	copy(odds[:], out[:])
	neural.Softmax(odds[:])
	for rank, count := range left {
		odds[rank] = (odds[rank] + 1e-9) * float32(max(0, count))
	}
	odds.ScaleTo(1)
	return odds
}

// Ask returns the chance of each rank on a square.
func (m *Model) Ask(q Question) Odds {
	var (
		room [4 * Rows * classic.Size]neural.Input
		pass neural.Pass
	)
	sum := m.Habits.Sum(q.Describe(room[:0]))
	m.Habits.Finish(&sum, &pass)
	return Answer(&pass.Out, q.Left)
}

// ScaleTo makes the numbers add up to a total, unless all are 0.
func (o *Odds) ScaleTo(total float32) {
	var sum float32
	for _, odds := range o {
		sum += odds
	}
	scale := total / max(sum, 1e-20)
	for rank := range o {
		o[rank] *= scale
	}
}
