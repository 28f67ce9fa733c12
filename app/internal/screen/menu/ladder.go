package menu

import (
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// evenMatch is the rung that a plan's people should beat about half the time. Where they differ, it suits the weakest.
func (l *Lobby) evenMatch(p plan) (rung ladder.Rung, whose *family.Player, known bool) {
	var lowest ladder.Rating
	for _, member := range l.household.At(p.record(0)) {
		if member == nil {
			continue
		}
		if rating, rated := member.Rating(p.game.Kind()); rated && (whose == nil || rating < lowest) {
			lowest, whose = rating, member
		}
	}
	return ladder.Of(p.game.Kind()).Match(lowest), whose, whose != nil
}

// followResults seats the people's match in each computer's seat, if the settings ask for that.
func (p *plan) followResults(l *Lobby) {
	if !l.Settings.FollowResults {
		return
	}
	rung, _, known := l.evenMatch(*p)
	if !known {
		rungs := ladder.Of(p.game.Kind())
		rating, rated := rungs.Rate(p.guestsMeetings(l))
		rung, known = rungs.Match(rating), rated
	}
	if known {
		p.seatComputers(rung)
	}
}

// firstComputer is -1 if only people and their partners play.
func (p *plan) firstComputer() int {
	for seat, sitter := range p.seats {
		if sitter.Level != "" && !slices.Contains(p.people(), seating.Partner(p.rules, game.Seat(seat))) {
			return seat
		}
	}
	return -1
}

func (p *plan) seatComputers(rung ladder.Rung) {
	for i, seat := range p.seats {
		if seat.Level != "" {
			p.seats[i].Level = rung.Level
		}
	}
}

// guestsMeetings goes by the latest saves that have the plan's people, since a guest has no results of her own.
func (p *plan) guestsMeetings(l *Lobby) (meetings []ladder.Meeting) {
	const recent = 20 // saves, which are read while a press waits
	samePerson := func(one, other record.Seat) bool {
		return (one.Level != "" && other.Level != "") || (one.Level == other.Level && one.Avatar == other.Avatar && one.Name == other.Name)
	}
	computer, entries := p.firstComputer(), l.Store.Entries()
	if computer < 0 || len(p.people()) == 0 {
		return nil
	}
	for _, entry := range slices.Backward(entries[:min(len(entries), recent)]) {
		saved, err := l.Store.Load(entry.Path)
		if err != nil || saved.File.Setup.Kind() != p.rules.Kind() || !slices.EqualFunc(saved.File.Seats, p.seats, samePerson) {
			continue
		}
		status := saved.Match.Status()
		if _, traveller := l.household.StopOf(p.game, saved.File); !status.Over() || status.Winner == game.Nobody || traveller != nil {
			continue
		}
		meeting := ladder.Meeting{Rung: ladder.At(p.game.Kind(), saved.File.Seats[computer].Level)}
		if slices.ContainsFunc(p.people(), status.Won) {
			meeting.Score = 1
		}
		meetings = append(meetings, meeting)
	}
	return meetings
}

// offerMatch is a game against the people's match, after one against another rung that went as their rating says:
// a stronger one after a win, and a weaker one after a loss. It is zero where the next game would have that rung anyway.
func (c *company) offerMatch(won bool) widgets.Button {
	next := rematchOf(c.Lobby, c.game, c.file)
	rung, _, known := c.evenMatch(next)
	computer := next.firstComputer()
	if !known || computer < 0 {
		return widgets.Button{}
	}
	if met := ladder.At(c.game.Kind(), next.seats[computer].Level); rung.Number == met.Number || won != (rung.Number > met.Number) {
		return widgets.Button{}
	}
	next.seatComputers(rung)
	invitation := c.Say("ladder.play", words.Text("Name", rung.Name))
	return widgets.Button{Name: "next rung", Icon: rung.Face, Text: invitation, Press: c.leavingAll(func() { c.begin(next) })}
}
