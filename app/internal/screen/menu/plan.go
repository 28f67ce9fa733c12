package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// plan is a game that has not begun: its rules, its seats and who starts.
type plan struct {
	game    edition.Edition
	rules   game.Setup // only its house rules count
	seats   []record.Seat
	starter game.Seat
	privacy record.Privacy
	opted   bool // for the game's Option
}

// firstPlan seats a person, who starts, against the game's first level.
func firstPlan(of edition.Edition) plan {
	p := planOf(of, &record.Record{Setup: record.NewSetup(of.Kind()), Privacy: record.Curtain})
	for i := range p.seats {
		p.seats[(int(p.starter)+i)%len(p.seats)] = record.Seat{Level: of.Box().FirstLevel, Avatar: record.Avatars()[i]}
	}
	p.seats[p.starter].Level = ""
	return p
}

// planOf is the plan for another game like a recorded one.
func planOf(of edition.Edition, file *record.Record) plan {
	p := plan{game: of, rules: file.Setup, seats: slices.Clone(file.Seats), privacy: file.Privacy}
	for len(p.seats) < len(file.Setup.SeatNames()) {
		p.addSeat()
	}
	if opening, err := file.Setup.Begin(file.Seed); err == nil {
		p.starter = max(0, opening.Status().Turn)
	}
	return p
}

func rematchOf(shell *screen.Shell, of edition.Edition, file *record.Record) plan {
	p, box := planOf(of, file), of.Box()
	p.followResults(shell)
	if box.TakeTurnsToStart {
		p.starter = (p.starter + 1) % game.Seat(len(p.seats))
	}
	p.opted = box.Option != nil && box.Option.Taken(file.Setup)
	return p
}

func (p *plan) addSeat() {
	p.seats = append(p.seats, record.Seat{})
	p.nextAvatar(len(p.seats) - 1)
}

func (p *plan) removeSeat() {
	p.seats = p.seats[:len(p.seats)-1]
	p.starter %= game.Seat(len(p.seats))
}

// nextAvatar gives a seat the next animal that nobody has.
func (p *plan) nextAvatar(seat int) {
	avatars := record.Avatars()
	taken := func(avatar record.Avatar) bool {
		return slices.ContainsFunc(p.seats, func(other record.Seat) bool { return other.Avatar == avatar })
	}
	next := slices.Index(avatars, p.seats[seat].Avatar) + 1
	for taken(avatars[next%len(avatars)]) {
		next++
	}
	p.seats[seat].Avatar = avatars[next%len(avatars)]
}

// use takes a built-in preset, and keeps the seats and the family's own map.
func (p *plan) use(chosen preset.Preset) {
	extra := p.game.Extra(p.rules)
	if p.rules = record.RulesOnly(chosen.Rules); extra.CopyTo != nil {
		extra.CopyTo(p.rules)
	}
	for seat := range p.seats {
		if p.seats[seat].Help = ""; chosen.Name == preset.LittleOnes {
			p.seats[seat].Help = p.game.Box().LittleHelp
		}
	}
}

// follow takes edited rules, with the seats and the starter that they call for.
func (p *plan) follow(rules game.Setup) {
	p.rules = rules
	for len(p.seats) < len(rules.SeatNames()) {
		p.addSeat()
	}
	for len(p.seats) > len(rules.SeatNames()) {
		p.removeSeat()
	}
	if !p.game.Box().TakeTurnsToStart {
		p.starter = planOf(p.game, &record.Record{Setup: rules}).starter
	}
}

// record writes the plan as a game file with nothing dealt.
func (p plan) record(seed game.Seed) *record.Record {
	file := &record.Record{Setup: record.RulesOnly(p.rules), Seed: seed, Seats: slices.Clone(p.seats), Privacy: p.privacy}
	p.game.Seat(file.Setup, len(p.seats), p.starter)
	return file
}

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
