package train

import (
	"math"
	"slices"
	"sync"

	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/internal/neural"
)

// choice is a move that was made, among the others that were thought of.
type choice struct {
	sheet  policy.Sheet
	chosen int
	chance float32 // that the policy gave it
	gain   float32 // how much better things went than the critic expected
}

// newChoice copies a mind's sheet. Trimming leaves out the moves that it would hardly ever play, which are most.
func newChoice(m *mind.Mind, chosen int, trim bool) *choice {
	const negligible = 0.002
	chances := slices.Clone(m.Scores)
	neural.Softmax(chances)
	var kept []int
	var total float32
	for i, chance := range chances {
		if !trim || i == chosen || chance > negligible {
			kept, total = append(kept, i), total+chance
		}
	}
	if len(kept) == 1 {
		return nil
	}
	return &choice{sheet: m.Sheet.Only(kept), chosen: slices.Index(kept, chosen), chance: chances[chosen] / total}
}

// level gives the gains a mean of 0 and a spread of 1. It reins in none that is far out, or a gamble that seldom fails would look sound.
func level(choices []*choice) {
	var mean, square float32
	for _, c := range choices {
		mean, square = mean+c.gain/float32(len(choices)), square+c.gain*c.gain/float32(len(choices))
	}
	spread := float32(math.Sqrt(float64(max(1e-12, square-mean*mean))))
	for _, c := range choices {
		c.gain = (c.gain - mean) / spread
	}
}

// policyLesson is a way to learn from choices.
type policyLesson struct {
	batch int
	rate  float32
	haste float32 // how many times as fast as usual all else is learned meanwhile
	study func(*choice, neural.Slope) float32
}

// headlong is the haste while the critic knows nothing.
const headlong = 3

func (s *studio) copyChoice(c *choice, slope neural.Slope) float32 {
	return rethink(&c.sheet, s.Policy.Net, slope, func(chances []float32) float32 {
		neural.Softmax(chances)
		loss := -neural.Log(max(chances[c.chosen], 1e-6))
		chances[c.chosen]--
		return loss
	})
}

// reinforce makes the moves that gained likelier, by proximal policy optimisation. Its loss is the policy's entropy.
func (s *studio) reinforce(progress float32) policyLesson {
	const trust = 0.25
	curiosity := 0.06 - 0.052*progress // with less, it soon never tries a move that it once thought poor
	return policyLesson{batch: 1024, haste: 1, rate: easing(0.0007, progress), study: func(c *choice, slope neural.Slope) float32 {
		return rethink(&c.sheet, s.Policy.Net, slope, func(chances []float32) (entropy float32) {
			neural.Softmax(chances)
			ratio := chances[c.chosen] / c.chance
			push := c.gain * min(ratio, 2)
			if (c.gain > 0 && ratio > 1+trust) || (c.gain < 0 && ratio < 1-trust) {
				push = 0
			}
			for _, chance := range chances {
				entropy -= chance * neural.Log(chance+1e-9)
			}
			for i, chance := range chances {
				chances[i] = chance * (push + curiosity*(neural.Log(chance+1e-9)+entropy))
			}
			chances[c.chosen] -= push
			return entropy
		})
	}}
}

var spareRoom = sync.Pool{New: func() any { return new([]neural.Pass) }}

// rethink scores a sheet again. Blame turns the scores into their slopes, and returns the loss.
func rethink(sheet *policy.Sheet, net neural.Net, slope neural.Slope, blame func(scores []float32) float32) float32 {
	const trifling = 1e-4
	room, _ := spareRoom.Get().(*[]neural.Pass)
	defer spareRoom.Put(room)
	passes := slices.Grow((*room)[:0], len(sheet.Moves))[:len(sheet.Moves)]
	*room = passes
	slopes := sheet.Score(net, make([]float32, 0, len(passes)), passes)
	loss := blame(slopes)
	var position, mover neural.Row
	for i, line := range sheet.Moves {
		if max(slopes[i], -slopes[i]) > trifling {
			first := slope.Back(&passes[i], &neural.Row{slopes[i]})
			slope.Blame(sheet.Of(line.Move), &first)
			mover.Add(&first)
		}
		if i+1 == len(passes) || sheet.Moves[i+1].Mover != line.Mover {
			slope.Blame(sheet.Of(line.Mover), &mover)
			position.Add(&mover)
			mover = neural.Row{}
		}
	}
	slope.Blame(sheet.Of(sheet.Position), &position)
	return loss
}
