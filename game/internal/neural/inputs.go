package neural

import (
	"math"
	"math/bits"
)

// Input is one fact that a net is told, and how strongly.
type Input struct {
	index uint32
	value float32
}

// Inputs is the facts of one case. Those that are left out are 0.
type Inputs []Input

// Cell is the place of one input.
type Cell uint32

// Set tells a fact.
func (in *Inputs) Set(cell Cell) { *in = append(*in, Input{uint32(cell), 1}) }

// Put tells an amount.
func (in *Inputs) Put(cell Cell, value float32) { *in = append(*in, Input{uint32(cell), value}) }

// Layout hands out a net's inputs. Trained weights fit only the blocks, in their order, that they were trained with.
type Layout struct{ cells int }

// Rows is the length of a net with these inputs.
func (l *Layout) Rows() int { return firstBias + 1 + l.cells }

// Block is a table of inputs, of up to three dimensions.
type Block struct {
	first int
	size  [3]int
}

// Block adds a table.
func (l *Layout) Block(sizes ...int) *Block {
	b := &Block{first: l.cells, size: [3]int{1, 1, 1}}
	copy(b.size[:], sizes)
	l.cells += b.size[0] * b.size[1] * b.size[2]
	return b
}

// At finds a cell. An index past the end counts as the last, so a table of 4 tells 0, 1, 2 and more.
func (b *Block) At(i int) Cell { return Cell(b.first + min(i, b.size[0]-1)) }

// At2 is At for two dimensions.
func (b *Block) At2(i, j int) Cell { return b.At(i) + Cell(b.size[0]*min(j, b.size[1]-1)) }

// At3 is At for three.
func (b *Block) At3(i, j, k int) Cell {
	return b.At2(i, j) + Cell(b.size[0]*b.size[1]*min(k, b.size[2]-1))
}

// Bit is an index of 0 or 1.
func Bit(fact bool) int {
	if fact {
		return 1
	}
	return 0
}

// Roughly groups counts ever more widely: 0, 1, 2, 3, 4-5, 6-7, 8-11, 12-15, 16-23 and so on.
func Roughly(count int) int {
	if count < 4 {
		return max(0, count)
	}
	length := bits.Len(uint(count))
	return 2*(length-1) + count>>(length-2)&1
}

// GaugeCells is the length of a table that Gauge tells an amount in.
const GaugeCells = 2*gaugeReach + 1

const gaugeReach = 9 // doublings

// Gauge tells an amount of any size and sign, as a blend of the two cells nearest to it. Each cell stands for twice the one before.
func (in *Inputs) Gauge(b *Block, amount float32) {
	const mantissa, one = 1 << 23, 127
	// A float's bits are its logarithm, with straight lines between the powers of two.
	place := min(gaugeReach-0.001, float32(math.Float32bits(1+max(amount, -amount))-one*mantissa)/mantissa)
	if amount < 0 {
		place = -place
	}
	below := int(place + gaugeReach)
	share := place + gaugeReach - float32(below)
	*in = append(*in, Input{uint32(b.At(below)), 1 - share}, Input{uint32(b.At(below + 1)), share})
}
