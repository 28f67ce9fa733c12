// Package hindsight owns finding where a game turned. Each action is judged from what its
// player knew before it, by its game's own judge; what happened next can only make it unlucky.
package hindsight

import (
	"cmp"
	"context"
	"slices"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/internal/roster"
)

// UsualNodes is the positions that a close look searches, unless it is told otherwise.
const UsualNodes = 200_000

// How many moments are told of. Each seat has its own share of mistakes, so that what
// one player knew cannot decide whether another's is listed.
const (
	mistakesInAll = 6
	suspectsEach  = 2 // for each mistake that is listed
	fewMoments    = 5 // luck and good moves fill a list up to this
)

// Moment is one action that mattered.
type Moment struct {
	roster.Judgement
	Number int // of the action, from 1
	Seat   game.Seat
	Action game.Action
}

// Why says it in a child's words.
func (m Moment) Why(w words.Language) string { return w.Say(words.Key("turning.reason." + m.Reason)) }

// Find judges a game as far as it has been played, and lists a few moments in order. The same game and
// nodes give the same moments. It reports progress from 0 to 1, and fails only if the context ends.
func Find(ctx context.Context, played *match.Match, nodes int, progress func(float64)) ([]Moment, error) {
	player, _ := roster.Players.For(played.View(game.Nobody))
	if player.Judge == nil {
		return nil, nil
	}
	const glances, scanShare = 100, 0.6
	r := review{played: played, judge: player.Judge}
	r.actions, _ = played.Actions()
	found := map[roster.Verdict][]Moment{}
	for number := 1; number <= len(r.actions) && ctx.Err() == nil; number++ {
		moment := r.moment(ctx, number, max(1, nodes/glances))
		found[moment.Verdict] = append(found[moment.Verdict], moment)
		progress(scanShare * float64(number) / float64(len(r.actions)))
	}
	share := max(2, mistakesInAll/r.seats())
	suspects := weightiest(found[roster.Mistake], share*suspectsEach)
	for i := 0; i < len(suspects) && ctx.Err() == nil; i++ {
		suspects[i] = r.moment(ctx, suspects[i].Number, nodes)
		progress(scanShare + (1-scanShare)*float64(i+1)/float64(len(suspects)))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	moments := weightiest(slices.DeleteFunc(suspects, func(m Moment) bool { return m.Verdict != roster.Mistake }), share)
	for round := range 2 {
		for _, verdict := range []roster.Verdict{roster.Unlucky, roster.Good} {
			if best := weightiest(found[verdict], 1); round < len(best) && (round == 0 || len(moments) < fewMoments) {
				moments = append(moments, best[round])
			}
		}
	}
	slices.SortFunc(moments, func(a, b Moment) int { return a.Number - b.Number })
	return moments, nil
}

type review struct {
	played  *match.Match
	actions []game.Action
	judge   *roster.Judge
}

func (r review) seats() (seats int) {
	for played := range r.actions {
		seats = max(seats, int(r.played.StatusAt(played).Turn))
	}
	return seats + 1
}

func (r review) moment(ctx context.Context, number, nodes int) Moment {
	m := Moment{Number: number, Seat: r.played.StatusAt(number - 1).Turn, Action: r.actions[number-1]}
	known := r.played.KnowledgeAt(number-1, m.Seat)
	chance := bot.SeedFor(0, number).Chance("review") // not the game's seed, which is one of its secrets
	d := roster.Decision[game.View]{View: known.View, Events: known.Events, Chance: &chance, Budget: roster.Budget{Nodes: nodes}}
	m.Judgement = r.judge.Choice(ctx, d, m.Action)
	if shown := r.played.EventsAt(number, m.Seat); m.Verdict != roster.Mistake && len(shown) > 0 {
		if luck := r.judge.Luck(d, shown); luck.Verdict != "" {
			m.Judgement = m.Because(luck.Verdict, luck.Reason, luck.Weight)
		}
	}
	return m
}

// weightiest keeps up to so many moments of each seat, the weightiest first.
// A chance that is missed turn after turn counts once.
func weightiest(moments []Moment, most int) (kept []Moment) {
	const lately = 12 // actions
	taken := map[game.Seat]int{}
	for _, m := range slices.SortedStableFunc(slices.Values(moments), func(a, b Moment) int { return cmp.Compare(b.Weight, a.Weight) }) {
		again := slices.ContainsFunc(kept, func(other Moment) bool {
			return other.Seat == m.Seat && other.Reason == m.Reason && other.Better == m.Better && max(other.Number-m.Number, m.Number-other.Number) <= lately
		})
		if !again && taken[m.Seat] < most {
			kept = append(kept, m)
			taken[m.Seat]++
		}
	}
	return kept
}
