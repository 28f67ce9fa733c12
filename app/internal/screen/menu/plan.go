package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/game"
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
