package policy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
)

// trial is a position for Red, and the moves that are right in it.
type trial struct{ pieces, right string }

// switches are the ways to switch a part off. Each may be nil.
type switches struct {
	weights func(*mind.Weights)
	prices  func(own *worth.Tariff)
}

// passes counts the trials in which a move is right. Where it may not search, the policy's favourite is taken, as a search would cover for it.
func passes(t *testing.T, nodes int, off switches, trials []trial) (count int) {
	t.Helper()
	weights := *mind.Learned()
	if weights.Worth = slices.Clone(weights.Worth); off.weights != nil {
		off.weights(&weights)
	}
	for _, trial := range trials {
		view := playtest.Stage(t, trial.pieces).Known(classic.Red).View.(classic.View)
		m, history := mind.Mind{Weights: &weights}, belief.Recall(&view, nil, nil)
		if m.Look(history, &view); off.prices != nil {
			off.prices(m.Prices.Of(classic.Red, classic.Red))
			m.Look(history, &view)
		}
		move := view.Moves[slices.Index(m.Scores, slices.Max(m.Scores))]
		if nodes > 0 {
			move = m.Search(t.Context(), search.Effort{Nodes: nodes}, new(game.Seed(1).Chance("test"))).Places()
		}
		t.Log(move.Action(), "of", trial.right)
		if slices.Contains(strings.Fields(trial.right), string(move.Action())) {
			count++
		}
	}
	return count
}

// needs checks that every trial is passed, and that most are failed once a part is switched off.
func needs(t *testing.T, nodes int, off switches, trials ...trial) {
	t.Helper()
	assert.Equal(t, len(trials), passes(t, nodes, switches{}, trials))
	assert.Less(t, 2*passes(t, nodes, off, trials), len(trials), "with the part switched off")
}

// Blue's Flag is far off behind its Bombs.
const blueHome = " j10=bFl j9=bBo i10=bBo h10=bSe h9=bLi g10=bBo "

func TestTheFlagsGuardStartsHomeInTime(t *testing.T) {
	const sealed = blueHome + "a1=rFl a2=rBo b1=rBo j3=rSe i2=rLi "
	needs(t, 100_000, switches{
		weights: func(w *mind.Weights) { w.Policy = policy.Defence.Without(w.Policy) },
		prices:  func(own *worth.Tariff) { own.Life[classic.Flag] = 0 },
	},
		trial{sealed + "a5=bMi! d1=rLi i5=rMi", "d1-c1 d1-d2"},
		trial{sealed + "a5=bMi! e2=rLi f7=rMa! e9=bCo!", "e2-d2"},
		trial{sealed + "a4=bMi! d2=rSe f6=rMj! f8=bCa!", "d2-c2"},
		trial{sealed + "a4=bMi! c1=rSe i6=rMi", "c1-c2"},
		trial{sealed + "b4=bMi! d1=rSe f6=rCo! f8=bMj!", "d1-c1 d1-d2"},
		trial{sealed + "e1=bMi! b5=rSe i6=rMi", "b5-b4"},
	)
}

func TestAnOfficerRetreatsFromWhoeverMayBeatHim(t *testing.T) {
	const homes = blueHome + "a1=rFl a2=rBo b1=rBo c1=rSe i5=rMi j3=rCa "
	needs(t, 0, switches{weights: func(w *mind.Weights) { w.Policy = policy.Retreat.Without(w.Policy) }},
		trial{homes + "e6=rCo! e7=bGe! f6=bMa!", "e6-e5"},
		trial{homes + "b5=rMj! b6=bCo! a5=bMa!", "b5-b4"},
		trial{homes + "a6=rCo! a7=bMa! b7=bGe!", "a6-a5"},
		trial{homes + "f5=rCo! f6=bMa! e6=bGe!", "f5-f4"},
		trial{homes + "e4=rCo! e5=bMa! f5=bGe!", "e4-e3 e4-d4"},
	)
}

func TestTheLastMinerIsKeptForTheBombs(t *testing.T) {
	const homes = blueHome + "a1=rFl a2=rBo b1=rBo c1=rCa d1=rMj "
	needs(t, 0, switches{weights: func(w *mind.Weights) {
		w.Policy, w.Worth[classic.Miner] = policy.Ranks.Without(w.Policy), w.Worth[classic.Scout]
	}},
		trial{homes + "b4=rMi! b5=bLi! i4=rSe! i5=bLi!", "b4-b3 b4-a4 b4-c4"},
		trial{homes + "i4=rMi! i5=bLi! b4=rSe! b5=bLi!", "i4-i3 i4-h4 i4-j4"},
		trial{homes + "e4=rMi! e5=bCa! i4=rSe! i5=bLi!", "e4-e3 e4-d4 e4-f4"},
		trial{homes + "f5=rMi! f6=bCa! b4=rSe! b5=bLi!", "f5-f4 f5-e5"},
		trial{homes + "f5=rMi! f6=bCa! b4=rLi! b5=bCa!", "f5-f4 f5-e5"},
		trial{homes + "j5=rMi! j6=bSe! b4=rLi! b5=bCa!", "j5-j4 j5-i5"},
	)
}

func TestAHiddenOfficerLeavesASmallPrizeToOneWhoHasBeenSeen(t *testing.T) {
	const homes = blueHome + "a1=rFl a2=rBo b1=rBo c1=rCa d1=rMi g1=rMj h1=rSc i1=rLi j1=rSp a10=bMa b10=bGe c10=bSp d10=bCo e10=bMi "
	needs(t, 20_000, switches{weights: func(w *mind.Weights) {
		const hiding = 8 // the scale's term for what a secret adds
		w.Policy, w.Worth[classic.None][hiding] = policy.Secrecy.Without(w.Policy), -30
	}},
		trial{homes + "e4=bSc! e3=rMa f4=rCa!", "f4-e4"},
		trial{homes + "e4=bSc! d4=rGe e3=rLi!", "e3-e4"},
		trial{homes + "e4=bSe! e3=rMa f4=rCo!", "f4-e4"},
		trial{homes + "b4=bSc! b3=rGe c4=rMj!", "c4-b4"},
		trial{homes + "f4=bLi! f3=rMa e4=rGe!", "e4-f4"},
		trial{homes + "f4=bLi! f3=rGe e4=rMa!", "e4-f4"},
		trial{homes + "f4=bSc! f3=rCo e4=rCo!", "e4-f4"},
		trial{homes + "f4=bSe! f3=rMj e4=rMj!", "e4-f4"},
		trial{homes + "f4=bSe! f3=rCo! e4=rCo", "f3-f4"},
	)
}
