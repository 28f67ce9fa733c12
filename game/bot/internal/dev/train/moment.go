package train

import (
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// moment is one turn of a game, from the side on turn.
type moment struct {
	forces   worth.Forces
	soldiers [2]appraisal // its own, which are ready, and the other side's, which are spent
	lead     float32      // of the forces and the soldiers
	verdict  float32      // the same, with all that the critic adds
	truth    neural.Inputs
	costs    [2]float32 // of the turn itself, to the side on turn and the other
	choice   *choice    // nil if the move teaches nothing

	expected, found outlook // by the critic, and by what followed
	swing, surprise float32 // how far the next turns were expected to change the outlook, and how far they did
	even            bool    // both sides play alike
	calm            bool    // no Flag is in danger and no fight is due, so the forces alone decide
}

// outlook is how a game stands for the side on turn.
type outlook struct {
	value float32    // from -1 for a sure loss to 1 for a sure win
	costs [2]float32 // of the standing still that is yet to come
}

// What standing still costs, on the scale of an outlook's value. Attacking is a risk, so two players who
// cared only for the result would learn to wait for each other. A side that is behind pays less.
const (
	turnCost  = 0.0001
	stallCost = 0.0012 // for each turn, once there has been no fight for stalled
	stalled   = 80
	drawCost  = 0.2
	costUnit  = 0.05 // of the critic's outputs
)

func (t *table) assess(truth *classic.Board, m *mind.Mind, others appraisal) *moment {
	own := appraise(m.Sheet.Soldiers(none), t.soldiers[ready])
	now := &moment{forces: m.Prices.Forces, soldiers: [2]appraisal{ready: own, spent: others}, lead: m.Prices.Lead + own.lead + others.lead}
	now.truth, now.calm = t.describeTruth(truth, m)
	var pass neural.Pass
	sum := t.critic.Sum(now.truth)
	t.critic.Finish(&sum, &pass)
	now.expected, now.swing, now.verdict = now.read(&pass.Out), swingOf(&pass.Out), now.lead+pass.Out[outLead]
	now.costs = shares(turnCost+stallCost*float32(min(len(m.Picture.Quiet), stalled))/stalled, now.expected.value)
	return now
}

func shares(cost, value float32) [2]float32 {
	return [2]float32{cost * min(1, 1+value), cost * min(1, 1-value)}
}

func (m *moment) read(out *neural.Row) outlook {
	return outlook{2*logistic(m.lead+out[outLead]) - 1, [2]float32{costUnit * out[outOwnCost], costUnit * out[outOtherCost]}}
}

func swingOf(out *neural.Row) float32 {
	const usual, least = 0.12, 0.015
	return least + usual*neural.Exp(min(out[outSwing], 3))
}

// How far back what happens is felt, for each turn: by the critic, by the policy, and as a cost.
const criticReach, policyReach, costReach = 0.96, 0.87, 0.985

// settle works back from a game's end, to what each moment should have expected and each choice gained.
// A game that was cut short is taken to stand as the critic thought.
func (e *episode) settle(end game.Status, lastMover game.Seat) {
	moments, last := e.moments, e.moments[len(e.moments)-1]
	var after outlook // for the other side than the one that has just moved
	switch {
	case !end.Over():
		moments, after = moments[:len(moments)-1], last.expected
	case end.Winner == game.Nobody:
		after.costs, e.drawn = shares(drawCost, -last.expected.value), true
	default:
		after.value = float32(2*neural.Bit(end.Winner != lastMover) - 1)
	}
	long, short := after, after
	for _, m := range slices.Backward(moments) {
		m.found, short = m.before(long), m.before(short)
		gain := short.value - m.expected.value - (short.costs[0] - m.expected.costs[0])
		// Else the luck of a few wild positions would drown what the quiet ones and the decided ones teach.
		if m.surprise = max(gain, -gain); m.choice != nil {
			m.choice.gain = gain / m.swing
		}
		long, short = m.expected.toward(m.found, criticReach), m.expected.toward(short, policyReach)
	}
	e.moments = moments
}

// before turns the outlook after a moment's move into that of the moment.
func (m *moment) before(after outlook) outlook {
	return outlook{-after.value, [2]float32{m.costs[0] + costReach*after.costs[1], m.costs[1] + costReach*after.costs[0]}}
}

func (o outlook) toward(other outlook, share float32) outlook {
	mix := func(from, to float32) float32 { return from + share*(to-from) }
	return outlook{mix(o.value, other.value), [2]float32{mix(o.costs[0], other.costs[0]), mix(o.costs[1], other.costs[1])}}
}
