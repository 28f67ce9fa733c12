package search

import (
	"cmp"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
)

// glanceDepth sees each move's reply, and the fights that follow.
const glanceDepth = 2

// Glance sets up a position, and lists the view's moves with what each gains, in a slice whose room it reuses.
// It is too short to need a limit.
func (t *Tree) Glance(view *classic.View, picture *belief.Picture, prices *worth.Prices, room []Option) []Option {
	options := room[:0]
	t.position.facts, t.limit, t.memo, t.stopped, t.nodes = &t.facts, nil, nil, false, 0
	t.arrange(view, picture, prices)
	clear(t.history[:])
	front, idle := t.front(), -1
	for i, legal := range view.Moves {
		o := Option{Move: core.MoveOf(legal)}
		switch far := !front.Has(o.Move.From) && !front.Has(o.Move.To); {
		case far && idle >= 0: // all moves that are far from any fight gain the same
			o.Glance = options[idle].Glance
		case far:
			idle = i
			fallthrough
		default:
			o.Glance, _ = t.weigh(o, glanceDepth, -infinity)
		}
		options = append(options, o)
	}
	return options
}

// front is the squares on which a move can change what a glance sees.
func (p *position) front() core.Set {
	enemies := p.Pieces[p.enemy]
	front := enemies.And(p.active.Or(p.Pieces[p.seat].Grown())).Grown().Or(enemies).Grown()
	// A Scout's prey, and an enemy Scout, matter along whole lines.
	for targets := enemies.Or(core.Only(p.flag)); targets.Any(); {
		at := targets.Pop()
		if may := p.pieces[p.At(at)].may; may != 1<<classic.Flag && may != 1<<classic.Spy && may != 1<<classic.Scout {
			continue
		}
		for _, step := range core.Steps {
			for next, end := at, p.Sight(at, step); next != end; {
				next += step
				front = front.Or(core.Only(next))
			}
		}
	}
	return front
}

// Futile reports whether a move of the latest glance is an attack that can neither take nor learn anything.
// A search may like one, for putting some other loss beyond its sight.
func (t *Tree) Futile(move core.Move) bool {
	own, may := t.pieces[t.At(move.From)].may.first(), t.pieces[t.At(move.To)].may
	return t.At(move.To) != core.Vacant && t.pieces[t.At(move.To)].seen && may.single() && t.outcome[own][may.first()] == game.DefenderWins
}

// BestGlance is the most that any of some options gains.
func BestGlance(options []Option) worth.Points {
	return slices.MaxFunc(options, func(a, b Option) int { return cmp.Compare(a.Glance, b.Glance) }).Glance
}
