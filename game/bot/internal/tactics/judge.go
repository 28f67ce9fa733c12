package tactics

import (
	"context"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/internal/roster"
	"dinotable/internal/skirmish"
)

const mistakeLoss = 45 // points: about a Captain

// judge calls an action a mistake if another scores much better, and the board shows why.
func (lore Lore[V]) judge(_ context.Context, d roster.Decision[V], action game.Action) (j roster.Judgement) {
	l := lore.look(d, tempers[roster.Hard])
	i := slices.Index(l.Legal(), action.Tidy())
	if j.Better = action; i < 0 {
		return j
	}
	played, best := l.Deeds[i], l.Deeds[i]
	scored, _ := l.score(played)
	most := scored
	for _, deed := range l.Deeds {
		if score, _ := l.score(deed); score > most {
			best, most = deed, score
		}
	}
	loss := float64(most-scored) / mistakeLoss
	switch j.Better = l.Write(best); {
	case most >= Win && scored < Win:
		return j.Because(roster.Mistake, "missed_tower", 3*think.Flagrant)
	case l.sure(played, game.DefenderWins) && !l.sure(best, game.DefenderWins):
		return j.Because(roster.Mistake, "known_stronger", think.Flagrant+loss)
	case played.Verb == skirmish.Go && l.Board.At(played.To).Empty() && l.hazard(l.Board.At(played.From).Kind, played.To) == 1 && loss > 0:
		return j.Because(roster.Mistake, "known_mine", think.Flagrant+loss)
	case l.sure(played, game.AttackerWins) && loss < 1:
		j.Better = action
		return j.Because(roster.Good, "remembered_weaker", float64(l.Board.At(played.To).Rank%skirmish.Unknown))
	case loss < 1:
	case l.sure(best, game.AttackerWins):
		return j.Because(roster.Mistake, "missed_win", loss)
	case played.Verb == skirmish.Go && l.Board.At(played.To).Empty() && l.besideStronger(played.From, played.To):
		return j.Because(roster.Mistake, "walked_into", loss)
	case best.Verb == skirmish.Go && best.From != played.From && l.besideStronger(best.From, best.From):
		return j.Because(roster.Mistake, "left_in_danger", loss)
	}
	return j
}

// sure reports whether a deed attacks a piece that has been seen, and must end in one way.
func (m *Mind) sure(deed skirmish.Deed, outcome game.Outcome) bool {
	f := m.foeAt.At(deed.To)
	return deed.Verb == skirmish.Go && f != nil && f.Rank != skirmish.Unknown && m.Fight(m.Board.At(deed.From).Kind, f.Kind, f.at) == outcome
}

func (m *Mind) besideStronger(piece, at game.Square) bool {
	for next := range m.Steps(at) {
		if f := m.foeAt.At(next); f != nil && f.Rank.Mobile() && m.Fight(f.Kind, m.Board.At(piece).Kind, at) == game.AttackerWins {
			return true
		}
	}
	return false
}

// luck finds an attack that would have won three times in four, and lost.
func (lore Lore[V]) luck(d roster.Decision[V], shown []game.Event) (j roster.Judgement) {
	const fair = 0.75
	for _, event := range shown {
		if fought, is := event.(skirmish.Fought); is && fought.Outcome == game.DefenderWins {
			l := lore.look(d, tempers[roster.Hard])
			f := l.foeAt.At(fought.To)
			if _, stands := l.fight(fought.From, f, &f.odds); stands >= fair {
				return j.Because(roster.Unlucky, "hidden_stronger", float64(l.WorthAt(fought.From)))
			}
		}
	}
	return j
}
