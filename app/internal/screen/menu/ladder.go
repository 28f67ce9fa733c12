package menu

import (
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// ladder is the levels on offer, weakest first.
var ladder = []bot.Level{bot.Hatchling, bot.Easy, bot.Medium, bot.Hard}

// followResults takes a plan's computers a level up after two wins in a row against
// them, and a level down after a loss, so that people win about two games in three.
func (p *plan) followResults(shell *screen.Shell) {
	if !shell.Settings.FollowResults {
		return
	}
	rungs := 0
	switch won := p.latestResults(shell.Store, 2); {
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
// people, latest first, since they took on the plan's levels. The saves are the
// only tally, so an ending that is taken back does not count.
func (p *plan) latestResults(files *store.Store, most int) (won []bool) {
	const recent = 20 // saves, which are read while a press waits
	samePerson := func(one, other record.Seat) bool {
		return (one.Level != "" && other.Level != "") || (one.Level == other.Level && one.Avatar == other.Avatar && one.Name == other.Name)
	}
	sameLevel := func(one, other record.Seat) bool { return one.Level == other.Level }
	entries := files.Entries()
	for _, entry := range entries[:min(len(entries), recent)] {
		saved, err := files.Load(entry.Path)
		if err != nil || saved.File.Setup.Kind() != p.rules.Kind() || !slices.EqualFunc(saved.File.Seats, p.seats, samePerson) {
			continue
		}
		status := saved.Match.Status()
		if !status.Over() || status.Winner == game.Nobody {
			continue
		}
		if len(won) == most || !slices.EqualFunc(saved.File.Seats, p.seats, sameLevel) {
			break
		}
		won = append(won, p.seats[status.Winner].Level == "")
	}
	return won
}
