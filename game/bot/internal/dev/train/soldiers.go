package train

import (
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/internal/neural"
)

// The two ways in which the critic meets a side's soldiers. Each has a net, which is told what the policy was.
const (
	ready = iota // about to move
	spent        // as they stood before the side's move, with that move
)

// perSoldier is the share of a soldier's score that goes into the lead. Many scores are added up, and each must learn as gently as one.
const perSoldier = 0.25

// appraisal is what one side's soldiers add to the lead by where they stand: how far each is from
// his prey, and how much room he has. Without it, the first steps of a long march would seem to gain nothing.
type appraisal struct {
	sheet policy.Sheet
	lead  float32
}

func appraise(sheet policy.Sheet, net neural.Net) appraisal {
	return appraisal{sheet, total(sheet.Score(net, make([]float32, 0, len(sheet.Moves)), nil))}
}

func total(scores []float32) (lead float32) {
	for _, score := range scores {
		lead += perSoldier * score
	}
	return lead
}

// reappraise fits one of the two nets to what followed, and takes the rest of the critic as it was in the game.
func (s *studio) reappraise(which int) func(*moment, neural.Slope) float32 {
	return func(m *moment, slope neural.Slope) float32 {
		own := &m.soldiers[which]
		return rethink(&own.sheet, s.Soldiers[which].Net, slope, func(scores []float32) float32 {
			wrong := logistic(m.verdict+total(scores)-own.lead) - (1+m.found.value)/2
			for i := range scores {
				scores[i] = perSoldier * wrong
			}
			return 4 * wrong * wrong
		})
	}
}
