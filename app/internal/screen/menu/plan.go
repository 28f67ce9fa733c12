package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/record"
)

// plan is a game that has not begun: its rules, its seats and who starts.
type plan struct {
	game      edition.Edition
	rules     game.Setup // only its house rules count
	seats     []record.Seat
	starter   game.Seat
	privacy   record.Privacy
	opted     bool // for the game's Option
	headStart handicap.Handicap
}

// firstPlan seats a person, who starts, against the game's first level.
func firstPlan(of edition.Edition) plan {
	p := planOf(of, &record.Record{Setup: record.NewSetup(of.Kind()), Privacy: record.Curtain})
	for i := range p.seats {
		if game.Seat(i) != p.starter {
			p.seats[i].Level = of.Box().FirstLevel
		}
	}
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

func rematchOf(l *Lobby, of edition.Edition, file *record.Record) plan {
	p, box := planOf(of, file), of.Box()
	p.followResults(l)
	p.headStart = of.HandicapIn(file.Setup)
	if box.TakeTurnsToStart {
		p.starter = (p.starter + 1) % game.Seat(len(p.seats))
	}
	p.opted = box.Option != nil && box.Option.Taken(file.Setup)
	return p
}

// addSeat seats a guest.
func (p *plan) addSeat() { p.seats = append(p.seats, record.Seat{}) }

func (p *plan) removeSeat() {
	p.seats = p.seats[:len(p.seats)-1]
	p.starter %= game.Seat(len(p.seats))
}

// use takes a built-in preset, and keeps the seats and the family's own map. Computers fill up any teams.
func (p *plan) use(chosen preset.Preset) {
	extra := p.game.Extra(p.rules)
	if p.rules = record.RulesOnly(chosen.Rules); extra.CopyTo != nil {
		extra.CopyTo(p.rules)
	}
	for seating.Partner(p.rules, 0) != game.Nobody && len(p.seats) < len(p.rules.SeatNames()) {
		p.seats = append(p.seats, record.Seat{Level: p.game.Box().FirstLevel})
	}
}

// people lists the seats that people play.
func (p plan) people() (seats []game.Seat) {
	for seat, sitter := range p.seats {
		if sitter.Level == "" {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}

// mostSteps is how large a head start can be. Against computers there is none: their level evens the game out.
func (p plan) mostSteps() handicap.Steps {
	if len(p.people()) < 2 {
		return 0
	}
	return p.game.MostSteps(p.record(0).Setup)
}

// handicap is the head start as far as the seats and the rules, which may have changed, still allow it.
func (p plan) handicap() handicap.Handicap {
	if !slices.Contains(p.people(), p.headStart.For) {
		return handicap.Handicap{}
	}
	return p.headStart.Within(len(p.seats), p.mostSteps())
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
