package neural

import (
	"math"
	"sync"
)

// Slope collects how a loss changes with each weight of a net.
type Slope struct {
	Net
	backward *[later][Width]Row // the later layers, transposed
}

// Back takes how the loss changes with a pass's outputs, and returns how it changes with its first layer.
func (s Slope) Back(pass *Pass, slope *Row) Row {
	above := *slope
	for i := later - 1; i >= 0; i-- {
		lit := pass.lit[i][:pass.count[i]]
		spread(&above, s.layer(i), lit)
		var moved [Width]Input
		count := uint32(0)
		for unit, value := range &above {
			moved[count%Width] = Input{uint32(unit), value}
			count += uint32(Bit(value != 0))
		}
		var below Row
		accumulate(&below, s.backward[i][:], moved[:count])
		above = Row{}
		for _, unit := range lit[:len(lit)-1] {
			above[unit.index%Width] = below[unit.index%Width]
		}
	}
	s.Net[firstBias].Add(&above)
	return above
}

// Blame passes a first layer's slope on to some of its inputs.
func (s Slope) Blame(inputs Inputs, slope *Row) { spread(slope, s.inputs(), inputs) }

func spreadInGo(row *Row, rows []Row, inputs Inputs) {
	for _, input := range inputs {
		for unit, value := range row {
			rows[input.index][unit] += float32(input.value * value)
		}
	}
}

// Add adds another row.
func (r *Row) Add(other *Row) { accumulate(r, []Row{*other}, Inputs{{0, 1}}) }

// shards is fixed, so that a seed trains the same weights on any number of cores.
const shards = 2

// Learner improves a net by Adam's method.
type Learner struct {
	Net
	Means, Squares Net // running means of each weight's slope, and of its square
	Steps          int
	// Decay is the share of each weight that fades in a step of size 1, which keeps rare inputs from being learnt by heart.
	Decay float32

	slopes   [shards]Net
	backward [later][Width]Row
}

// NewLearner begins to train a net in place.
func NewLearner(net Net, decay float32) *Learner {
	return &Learner{Net: net, Means: make(Net, len(net)), Squares: make(Net, len(net)), Decay: decay}
}

// Fit adds rows of 0 for the inputs that are new since training began.
func (l *Learner) Fit(rows int) {
	l.Net, l.Means, l.Squares = l.Grown(rows), l.Means.Grown(rows), l.Squares.Grown(rows)
}

// Grown adds rows of 0 to a net that has fewer.
func (n Net) Grown(rows int) Net { return append(n, make(Net, max(0, rows-len(n)))...) }

// Step learns from a batch of cases, and returns their mean loss. Study adds one case's slope and returns its loss.
func Step[Case any](l *Learner, batch []Case, rate float32, study func(Case, Slope) float32) float32 {
	for i := 0; i < later && len(l.Net) > firstBias; i++ { // a shorter net is a plain table
		for from, row := range l.layer(i)[:Width] {
			for to, weight := range row {
				l.backward[i][to][from] = weight
			}
		}
	}
	var (
		studying sync.WaitGroup
		losses   [shards]float32
	)
	for shard := range shards {
		if len(l.slopes[shard]) != len(l.Net) {
			l.slopes[shard] = make(Net, len(l.Net))
		}
		studying.Go(func() {
			var loss float32
			for _, one := range batch[shard*len(batch)/shards : (shard+1)*len(batch)/shards] {
				loss += study(one, Slope{l.slopes[shard], &l.backward})
			}
			losses[shard] = loss
		})
	}
	studying.Wait()
	l.descend(rate, 1/float32(max(1, len(batch))))
	return (losses[0] + losses[1]) / float32(max(1, len(batch)))
}

func (l *Learner) descend(rate, perCase float32) {
	const keep, keepSquare, tiny = 0.9, 0.998, 1e-7
	l.Steps++
	stride := rate * float32(math.Sqrt(1-math.Pow(keepSquare, float64(l.Steps)))/(1-math.Pow(keep, float64(l.Steps))))
	fade := 1 - rate*l.Decay
	for i := range l.Net {
		weights, means, squares, slopes := &l.Net[i], &l.Means[i], &l.Squares[i], &l.slopes[0][i]
		slopes.Add(&l.slopes[1][i])
		if l.slopes[1][i] = (Row{}); *slopes == (Row{}) { // no case had this input
			continue
		}
		for j, slope := range slopes {
			slope = slope*perCase + tiny*tiny // never 0, lest the moments fade to denormal numbers, which are slow
			means[j] = keep*means[j] + (1-keep)*slope
			squares[j] = keepSquare*squares[j] + (1-keepSquare)*slope*slope
			weights[j] = fade*weights[j] - stride*means[j]/(float32(math.Sqrt(float64(squares[j])))+tiny)
		}
		*slopes = Row{}
	}
}
