package search

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/child"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/match"
)

// glanceAt returns a tree and its options after some turns of a game that is played on impulse.
func glanceAt(tb testing.TB, seed game.Seed, turns int) (*Tree, []Option) {
	tb.Helper()
	played, err := match.New(&classic.Setup{Rules: classic.DefaultRules()}, seed)
	require.NoError(tb, err)
	for chance := seed.Chance("test"); ; {
		known := played.Knowledge(played.Status().Turn)
		view := known.View.(classic.View)
		if played.Played() < turns {
			require.NoError(tb, played.Apply(child.Impulse(&view, 30, style.Taste{}, &chance).Action()))
			continue
		}
		picture, tree := belief.Reader{Setups: habit.Learned()}.Read(belief.Recall(&view, known.Events, func() bool { return true }), &view), new(Tree)
		return tree, tree.Glance(&view, picture, worth.Untrained().Prices(worth.Muster(picture)), nil)
	}
}

func middleGame(tb testing.TB) (*Tree, []Option) {
	tb.Helper()
	tree, options := glanceAt(tb, 1, 120)
	tree.begin(tb.Context(), options, Effort{Nodes: 1 << 40})
	return tree, options
}

func (s *searcher) weighAll(options []Option) {
	clear(s.memo)
	for _, o := range options {
		s.weigh(o, 7, -infinity)
	}
}

func TestTheSearchAllocatesNothingAndLeavesThePositionAsItWas(t *testing.T) {
	s, options := middleGame(t)
	before := s.position
	assert.Zero(t, testing.AllocsPerRun(1, func() { s.weighAll(options) }))
	assert.Greater(t, s.nodes, 10_000)
	assert.Equal(t, before, s.position)
}

func TestMovesFarFromAnyFightDoGainTheSame(t *testing.T) {
	far := 0
	for seed := range game.Seed(12) {
		tree, options := glanceAt(t, seed, 20+5*int(seed))
		for _, o := range options {
			if front := tree.front(); !front.Has(o.Move.From) && !front.Has(o.Move.To) {
				own, _ := tree.weigh(o, glanceDepth, -infinity)
				assert.InDelta(t, own, o.Glance, 1, "seed %v, %v", seed, o.Move.Places())
				far++
			}
		}
	}
	assert.Greater(t, far, 50)
}

// playAny makes some move for a side, an attack half the time that it has one, and returns how to take it back.
func (s *searcher) playAny(side game.Seat, chance *game.Chance) (takeBack func()) {
	var (
		list       core.List
		move, toll change
	)
	layout, tolled := s.Layout, side == s.enemy && s.toll(&toll) > 0
	moves := s.Moves(side, core.Land, s.Pieces[side.Opponent()], &list)
	if len(moves) == 0 || chance.Below(2) == 0 {
		moves = s.Moves(side, core.Land, core.Land.Without(s.Pieces[0]).Without(s.Pieces[1]), &list)
	}
	switch m := game.Pick(chance, moves); {
	case s.At(m.To) == core.Vacant:
		s.step(m, &move)
	case side == s.seat:
		s.attack(m, s.ends(m), &move)
	default:
		_, outcome := s.raid(m)
		s.fight(m, outcome, s.At(m.From), s.pieces[s.At(m.From)].may, &move)
	}
	return func() {
		if s.unmake(&move); tolled {
			s.Layout = layout
			s.restore(&toll)
		}
	}
}

// The lines hold steps, fights and tolls, and share one memory.
func TestARememberedFightIsAsOneWorkedOutAfresh(t *testing.T) {
	const lines, plies = 40, 6
	var (
		list     core.List
		compared int
	)
	for seed := range game.Seed(12) {
		tree, _ := glanceAt(t, seed, 20+5*int(seed))
		chance := seed.Chance("lines")
		var follow func(side game.Seat, left int)
		follow = func(side game.Seat, left int) {
			defer tree.playAny(side, &chance)()
			for _, attack := range tree.Moves(tree.seat, core.Land, tree.Pieces[tree.enemy], &list) {
				var afresh branches
				tree.foresee(attack.From, attack.To, &afresh)
				require.Equal(t, afresh, *tree.ends(attack))
				if compared++; !attack.Run() {
					require.Equal(t, tree.menace(tree.At(attack.To), tree.At(attack.From), attack.From, attack.From), tree.threat(core.Move{From: attack.To, To: attack.From}))
				}
			}
			if left > 1 {
				follow(side.Opponent(), left-1)
			}
		}
		for range lines {
			follow(tree.seat, plies)
		}
	}
	assert.Greater(t, compared, 2000)
}

func BenchmarkSearch(b *testing.B) {
	s, options := middleGame(b)
	s.memo = s.memo[:1<<14]
	b.ReportAllocs()
	for b.Loop() {
		s.weighAll(options)
	}
	b.ReportMetric(float64(s.nodes)/b.Elapsed().Seconds(), "nodes/s")
}
