// Package household owns the family while the program runs: who belongs to it, who
// sits in a seat, and what a finished game does for each of them.
package household

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

// Household is the family's players. It is for one goroutine.
type Household struct {
	store   *store.Store
	members []*family.Player
	unread  []store.Unread
	// The disk has yet to take these members, and these changes to others.
	unborn    []*family.Player
	unwritten map[*family.Player][]func(*family.Player)
}

// Open reads the family. It mends the files that are damaged, so that each is told of once,
// and says why any player is left out.
func Open(files *store.Store) (h *Household, damaged []store.Kept, unread []store.Unread) {
	h = &Household{store: files, unwritten: map[*family.Player][]func(*family.Player){}}
	players, unread := files.Players()
	h.unread = unread
	for _, kept := range players {
		if h.admit(kept.Player); kept.Damage != nil {
			damaged = append(damaged, kept)
			h.Change(kept.Player, func(*family.Player) {})
		}
	}
	return h, damaged, unread
}

// admit keeps the members in the order of the faces, so that each is always found in the same place.
func (h *Household) admit(player *family.Player) {
	h.members = append(h.members, player)
	slices.SortStableFunc(h.members, func(a, b *family.Player) int {
		return cmp.Compare(slices.Index(record.Avatars(), a.Face), slices.Index(record.Avatars(), b.Face))
	})
}

// Members lists the family. Change is the only way to change one.
func (h *Household) Members() []*family.Player { return slices.Clone(h.members) }

// In finds the member in a seat, or returns nil.
func (h *Household) In(seat record.Seat) *family.Player {
	guise := family.GuiseOf(seat)
	return cmp.Or(
		h.find(func(p *family.Player) bool { return p.Guise == guise }),
		h.find(func(p *family.Player) bool { return slices.Contains(p.Was, guise) }),
	)
}

func (h *Household) find(fits func(*family.Player) bool) *family.Player {
	if i := slices.IndexFunc(h.members, fits); i >= 0 {
		return h.members[i]
	}
	return nil
}

// At lists the member in each seat of a game, with nil for anyone else. A member has one seat at most.
func (h *Household) At(file *record.Record) []*family.Player {
	seated := make([]*family.Player, len(file.Setup.SeatNames()))
	for i, seat := range file.Seats {
		if member := h.In(seat); !slices.Contains(seated, member) {
			seated[i] = member
		}
	}
	return seated
}

// FreeFaces lists the faces that nobody has, not even a player who cannot be read today.
func (h *Household) FreeFaces() []record.Avatar {
	return slices.DeleteFunc(record.Avatars(), func(face record.Avatar) bool {
		return h.find(func(p *family.Player) bool { return p.Face == face }) != nil ||
			slices.ContainsFunc(h.unread, func(player store.Unread) bool { hers, _ := player.ID.Face(); return hers == face })
	})
}

// Join adds a member, whose face must be free. If another window has given it to somebody meanwhile, that is who she is.
func (h *Household) Join(guise family.Guise, seed game.Seed) *family.Player {
	players, _ := h.store.Players()
	if i := slices.IndexFunc(players, func(kept store.Kept) bool { return kept.Face == guise.Face }); i >= 0 {
		h.admit(players[i].Player)
		return players[i].Player
	}
	player := family.New(guise, seed)
	h.admit(player)
	h.unborn = append(h.unborn, player)
	_ = h.Flush() // whoever has something to lose asks
	return player
}

// Change changes a member, and writes her. If the disk refuses, the change holds for now, and Flush says why.
func (h *Household) Change(member *family.Player, change func(*family.Player)) {
	h.changeLater(member, change)
	_ = h.Flush() // whoever has something to lose asks
}

func (h *Household) changeLater(member *family.Player, change func(*family.Player)) {
	if change(member); !slices.Contains(h.unborn, member) {
		h.unwritten[member] = append(h.unwritten[member], change)
	}
}

// Flush writes whatever the disk has yet to take. A member whom another window has removed is not brought back.
func (h *Household) Flush() (faults error) {
	h.unborn = slices.DeleteFunc(h.unborn, func(member *family.Player) bool {
		err := h.store.AddPlayer(member)
		faults = errors.Join(faults, err)
		return err == nil
	})
	for member, changes := range h.unwritten {
		written, err := h.store.ChangePlayer(member.ID, func(kept *family.Player) {
			for _, change := range changes {
				change(kept)
			}
		})
		switch {
		case err == nil:
			*member = *written
		case !errors.Is(err, fs.ErrNotExist):
			faults = errors.Join(faults, err)
			continue
		}
		delete(h.unwritten, member)
	}
	return faults
}

// Remove takes a member out of the family, and leaves her games as they are.
func (h *Household) Remove(member *family.Player) (putBack func() error, err error) {
	if err := h.Flush(); err != nil {
		return nil, err
	}
	undo, err := h.store.RemovePlayer(member.ID)
	if err != nil {
		return nil, err
	}
	h.members = slices.DeleteFunc(h.members, func(other *family.Player) bool { return other == member })
	return func() error {
		err := undo()
		if err == nil {
			h.admit(member)
		}
		return err
	}, nil
}
