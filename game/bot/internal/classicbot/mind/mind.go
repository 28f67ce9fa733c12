// Package mind owns one look at a classic position: the beliefs, the prices, a glance at
// the fights and the policy's scores, put together into a move.
package mind

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// Mind looks at the positions of one seat. What its fields hold is of the latest look.
type Mind struct {
	*Weights
	Picture *belief.Picture
	Prices  *worth.Prices
	Options []search.Option // in the order of the view's moves
	Sheet   *policy.Sheet
	Scores  []float32 // the policy's, for each option

	tree  search.Tree
	clerk policy.Clerk
}

// Look takes in a position in which the seat has a move.
func (m *Mind) Look(history *belief.History, view *classic.View) {
	m.Picture = m.Read(history, view)
	if forces := worth.Muster(m.Picture); m.Prices == nil || forces != m.Prices.Forces {
		m.Prices = m.Worth.Prices(forces)
	}
	m.Options = m.tree.Glance(view, m.Picture, m.Prices, m.Options)
	m.Sheet = m.clerk.Describe(view, m.Picture, m.Prices, m.Options)
	m.Scores = m.Sheet.Score(m.Policy, m.Scores[:0], nil)
	for i, o := range m.Options {
		m.Scores[i] -= m.weariness(o.Move)
	}
}

// Lean bends the scores toward a taste.
func (m *Mind) Lean(taste style.Taste, view *classic.View) {
	for i, move := range view.Moves {
		m.Scores[i] += taste.For(&view.Board, move)
	}
}

// Draw picks an option by its score. At a warmth of 1 it plays as in training, and the nearer to 0, the more surely its favourite.
func (m *Mind) Draw(chance *game.Chance, warmth float32) int {
	chances := slices.Clone(m.Scores)
	for i := range chances {
		chances[i] /= warmth
	}
	neural.Softmax(chances)
	return neural.Draw(chance, chances)
}

// weighed returns the options with the policy's scores as their bonuses. The policy has
// seen the glance, so only what a search finds beyond the glance is added to it.
func (m *Mind) weighed(chance *game.Chance) []search.Option {
	const (
		trust    = 30  // points that a search must find, to outweigh 1 of the score
		whim     = 0.5 // the most that chance adds to a score, so that no way of beating it works twice
		patience = 30  // turns with no fight. A search fears every way in, so it has ever less say in a standoff, and chance more.
		longest  = 5 * patience
	)
	restless := 1 + float32(min(len(m.Picture.Quiet), longest))/patience
	options := slices.Clone(m.Options)
	for i, o := range options {
		score := m.Scores[i] + restless*whim*float32(chance.Below(1000))/1000
		if options[i].Bonus = trust*restless*score - o.Glance - m.indiscretion(o.Move); m.tree.Futile(o.Move) {
			options[i].Bonus -= m.Prices.Of(m.Picture.Seat, m.Picture.Seat).Life[classic.Flag]
		}
	}
	return options
}

// indiscretion is the price of the secret that an attack on a seen piece gives away. Two soldiers can so
// seldom take the same one that the policy has hardly learned to leave it to him who has been seen.
func (m *Mind) indiscretion(move core.Move) worth.Points {
	if mover, target := m.Picture.At(move.From), m.Picture.At(move.To); !mover.Seen && target != nil && target.Seen {
		return m.Prices.Of(mover.Side, mover.Side).Secret[mover.Rank]
	}
	return 0
}

// weariness counts against one more step by a piece that has gone to and fro for longer than the usual rules
// allow, and than training ever saw. Without it an enemy who chases for ever draws a game that he has lost.
func (m *Mind) weariness(move core.Move) float32 {
	const steps, hopeful = 100, 0.35
	if m.Picture.At(move.To) != nil || m.Prices.Prospects < hopeful {
		return 0
	}
	return float32(max(0, m.Picture.At(move.From).Roamed-steps))
}

// Search returns the best move that an effort finds.
func (m *Mind) Search(ctx context.Context, effort search.Effort, chance *game.Chance) core.Move {
	return m.tree.Best(ctx, m.weighed(chance), effort)
}

// Nodes counts the positions searched since the latest look began, on the first core.
func (m *Mind) Nodes() int { return m.tree.Nodes() }

// Compare finds the best of the moves that pass a test, and how many points more it wins than one that was played.
func (m *Mind) Compare(ctx context.Context, passes func(game.Move) bool, played game.Move, nodes int) (game.Move, worth.Points) {
	const mostDistaste = 10 // what the player would never do is not thereby a loss
	var (
		among  []search.Option
		chosen search.Option
		top    = slices.Max(m.Scores)
	)
	for i, o := range m.Options {
		if o.Bonus = max(-mostDistaste, 2*(m.Scores[i]-top)); o.Move.Places() == played {
			chosen = o
		}
		if passes(o.Move.Places()) {
			among = append(among, o)
		}
	}
	best, loss := m.tree.Compare(ctx, among, chosen, nodes)
	return best.Places(), loss
}
