// Package neural owns the small networks that classic's computer players learn:
// sparse inputs, two hidden layers, and their training.
package neural

import (
	"math"

	"dinotable/game"
)

// Width is the size of each hidden layer, and the most outputs that a net has.
const Width = 64

// Row is a layer's values, or what one input adds to them.
type Row [Width]float32

// Net is a table of rows: each later layer's weights and its bias, then the first layer's
// bias and a row for each input. Inputs come last, so that new ones leave the rest in place.
type Net []Row

const (
	layerRows = Width + 1
	later     = 2 // the layers after the first
	firstBias = later * layerRows
)

// New returns an untrained net, whose outputs are all 0.
func New(layout *Layout, chance *game.Chance) Net {
	net := make(Net, layout.Rows())
	scatter := func(rows []Row, reach float32) {
		for i := range rows {
			for j := range Width {
				rows[i][j] = reach * float32(chance.Below(2001)-1000) / 1000
			}
		}
	}
	scatter(net[:Width], 0.25)
	scatter(net.inputs(), 0.05)
	return net
}

func (n Net) inputs() []Row     { return n[firstBias+1:] }
func (n Net) layer(i int) []Row { return n[i*layerRows : (i+1)*layerRows] }

// Sum begins a first layer with some inputs. Cases that have them in common can each Add to a copy.
func (n Net) Sum(inputs Inputs) Row {
	sum := n[firstBias]
	n.Add(&sum, inputs)
	return sum
}

// Add brings more inputs into a first layer.
func (n Net) Add(sum *Row, inputs Inputs) { accumulate(sum, n.inputs(), inputs) }

// Pass is one run through a net, with what training needs to go back through it.
type Pass struct {
	Out   Row
	lit   [later][layerRows]Input // the units that are above 0, and the bias
	count [later]int
}

// Finish runs the rest of the net on a first layer.
func (n Net) Finish(sum *Row, pass *Pass) {
	for i := range later {
		lit, count := &pass.lit[i], uint32(0)
		for unit, value := range sum {
			lit[count%Width] = Input{uint32(unit), value}
			count += ^math.Float32bits(value) >> 31 // a branch here would be mispredicted half the time
		}
		lit[count], pass.count[i] = Input{Width, 1}, int(count)+1
		pass.Out, sum = Row{}, &pass.Out
		accumulate(sum, n.layer(i), lit[:pass.count[i]])
	}
}

func accumulateInGo(sum *Row, rows []Row, inputs Inputs) {
	for _, input := range inputs {
		for unit, weight := range &rows[input.index] {
			sum[unit] += float32(input.value * weight) // the conversion forbids fusing, so all processors agree
		}
	}
}

// Softmax turns scores into chances, in place.
func Softmax(scores []float32) {
	top, sum := float32(math.Inf(-1)), float32(0)
	for _, score := range scores {
		top = max(top, score)
	}
	for i, score := range scores {
		scores[i] = Exp(score - top)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// Exp is e to a power.
func Exp(power float32) float32 { return float32(math.Exp(float64(power))) }

// Log is the natural logarithm.
func Log(x float32) float32 { return float32(math.Log(float64(x))) }

// Draw picks an index, each as often as its weight says. Some weight must be above 0.
func Draw(chance *game.Chance, weights []float32) (chosen int) {
	const fineness = 1 << 24
	var left float32
	for _, weight := range weights {
		left += weight
	}
	left *= float32(chance.Below(fineness)) / fineness
	for i, weight := range weights {
		if weight > 0 && left >= 0 {
			chosen, left = i, left-weight
		}
	}
	return chosen
}
