package play

import (
	"fmt"
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// Muster is the armies of a game that is about to begin. Each person works on an
// arrangement of her own, so that all can set up at once, and at any screen.
type Muster struct {
	// SittingOut lists the kinds of piece that each seat will play without. They are
	// placed like the others and drawn faded; whoever is given the setup removes them.
	SittingOut map[game.Seat][]words.Noun

	players []seating.Player
	chosen  record.Privacy
	desks   map[game.Seat]*desk
	done    func(game.Setup) // nil in the editor, which starts no game
}

// desk is one person's work.
type desk struct {
	side        game.Seat
	arrangement table.Arrangement
	history     []table.Arrangement
	unkept      bool // it would be lost on leaving
	ready       bool
}

// NewMuster calls done with the setup once every person is ready. It is nil if nobody has anything to set up.
// Each is dealt from another seed, or one player's shuffles would tell her the other's.
func NewMuster(arrange func(game.Seed) table.Arrangement, players []seating.Player, file *record.Record, done func(game.Setup)) *Muster {
	m := &Muster{players: players, chosen: file.Privacy, desks: map[game.Seat]*desk{}, done: done}
	for i, seat := range seating.People(players) {
		seed := file.Seed
		if i > 0 {
			seed = seed.For(fmt.Sprint("army of seat ", seat))
		}
		if arrangement := arrange(seed); arrangement != nil {
			m.desks[seat] = &desk{side: seat, arrangement: arrangement}
		}
	}
	if len(m.desks) == 0 {
		return nil
	}
	return m
}

// busy reports whether a seat's person is still setting up.
func (m *Muster) busy(seat game.Seat) bool { return m.desks[seat] != nil && !m.desks[seat].ready }

// begin starts the game if everybody is ready. The computers' armies come with the first person's deal.
func (m *Muster) begin() (begun bool) {
	if slices.ContainsFunc(seating.People(m.players), m.busy) {
		return false
	}
	whole := m.desks[seating.People(m.players)[0]].arrangement.Clone()
	for seat, desk := range m.desks {
		whole.Adopt(seat, desk.arrangement)
	}
	m.done(whole.Setup())
	return true
}

func (m *Muster) anyUnkept() (unkept bool) {
	for _, desk := range m.desks {
		unkept = unkept || desk.unkept
	}
	return unkept
}
