package menu

import (
	"slices"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// ladder is the levels on offer, weakest first.
var ladder = []bot.Level{bot.Hatchling, bot.Easy, bot.Medium, bot.Hard}

// followResults takes a plan's computers a level up after two wins in a row against
// them, and a level down after a loss, so that people win about two games in three.
func (p *plan) followResults(l *Lobby) {
	if !l.Settings.FollowResults {
		return
	}
	rungs := 0
	switch won := p.latestResults(l, 2); {
	case slices.Equal(won, []bool{true, true}):
		rungs = 1
	case len(won) > 0 && !won[0]:
		rungs = -1
	}
	for i, seat := range p.seats {
		if rung := slices.Index(ladder, seat.Level); rung >= 0 {
			p.seats[i].Level = ladder[max(0, min(rung+rungs, len(ladder)-1))]
		}
	}
}

// latestResults says whether a person won each of the latest games of a plan's
// people, latest first, since they took on the plan's levels. It goes by the
// saves, so that it works for guests too. The stops of a journey do not count.
func (p *plan) latestResults(l *Lobby, most int) (won []bool) {
	const recent = 20 // saves, which are read while a press waits
	samePerson := func(one, other record.Seat) bool {
		return (one.Level != "" && other.Level != "") || (one.Level == other.Level && one.Avatar == other.Avatar && one.Name == other.Name)
	}
	sameLevel := func(one, other record.Seat) bool { return one.Level == other.Level }
	entries := l.Store.Entries()
	for _, entry := range entries[:min(len(entries), recent)] {
		saved, err := l.Store.Load(entry.Path)
		if err != nil || saved.File.Setup.Kind() != p.rules.Kind() || !slices.EqualFunc(saved.File.Seats, p.seats, samePerson) {
			continue
		}
		status := saved.Match.Status()
		if _, traveller := l.household.StopOf(p.game, saved.File); !status.Over() || status.Winner == game.Nobody || traveller != nil {
			continue
		}
		if len(won) == most || !slices.EqualFunc(saved.File.Seats, p.seats, sameLevel) {
			break
		}
		won = append(won, p.seats[status.Winner].Level == "")
	}
	return won
}
