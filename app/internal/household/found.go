package household

import (
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/record"
)

// mostSearched is how many of the latest saves are searched for players.
const mostSearched = 500

// Save is what an older save tells of its players.
type Save struct {
	File   *record.Record
	Status game.Status
	Counts bool // as a finished game
}

// Search reads the saves that seat anybody, the latest first. It may take a while, and suits any goroutine.
func Search(files *store.Store) (saves []Save) {
	entries := files.Entries()
	for _, entry := range entries[:min(len(entries), mostSearched)] {
		if saved, err := files.Load(entry.Path); err == nil && len(saved.File.Seats) > 0 {
			saved.File.Actions, saved.File.Undone = nil, nil
			saves = append(saves, Save{saved.File, saved.Match.Status(), counts(saved.Match)})
		}
	}
	return saves
}

// Found is somebody who has played, and is not of the family yet.
type Found struct {
	family.Guise                // as she would join
	Was          []family.Guise // as the saves have her
}

// Find lists the people in some saves who could join, the latest first. One name is one person, whatever
// her face; a face with no name is whoever else has it. Of two who share a face, the second gets a free one.
func (h *Household) Find(saves []Save) (found []Found) {
	var named, nameless []family.Guise
	for _, saved := range saves {
		for _, seat := range saved.File.Seats {
			switch guise := family.GuiseOf(seat); {
			case guise.Face == "" || h.In(seat) != nil:
			case guise.Name == "":
				nameless = append(nameless, guise)
			default:
				named = append(named, guise)
			}
		}
	}
	for _, guise := range slices.Concat(named, nameless) {
		same := func(other Found) bool {
			return other.Name == guise.Name && guise.Name != "" || guise.Name == "" && other.Face == guise.Face
		}
		switch i := slices.IndexFunc(found, same); {
		case i < 0:
			found = append(found, Found{guise, []family.Guise{guise}})
		case !slices.Contains(found[i].Was, guise):
			found[i].Was = append(found[i].Was, guise)
		}
	}
	return withFaces(found, h.FreeFaces())
}

// withFaces leaves out those for whom no face is left.
func withFaces(found []Found, free []record.Avatar) []Found {
	found = found[:min(len(found), len(free))]
	var clashing []int
	for i := range found {
		if at := slices.Index(free, found[i].Face); at >= 0 {
			free = slices.Delete(free, at, at+1)
		} else {
			clashing = append(clashing, i)
		}
	}
	for n, i := range clashing {
		found[i].Face = free[n]
	}
	return found
}

// Adopt has some of those who were found join, with the choices that the saves show, and gives every member
// the results there that she lacks. Their prizes are still to be found. After that, nobody is offered again.
func (h *Household) Adopt(found []Found, saves []Save, gameOf func(game.Kind) (Game, bool), seed game.Seed) error {
	var joined []*family.Player
	for _, person := range found {
		player := family.New(person.Guise, seed)
		player.Was = slices.DeleteFunc(slices.Clone(person.Was), func(was family.Guise) bool { return was == person.Guise })
		h.admit(player)
		joined, h.unborn = append(joined, player), append(h.unborn, player)
	}
	for _, saved := range slices.Backward(saves) {
		of, known := gameOf(saved.File.Setup.Kind())
		for seat, member := range h.At(saved.File) {
			if slices.Contains(joined, member) {
				member.Remember(saved.File, game.Seat(seat))
			}
			if member != nil && known && saved.Counts {
				h.inherit(member, h.resultOf(of, saved.File, saved.Status, game.Seat(seat)))
			}
		}
	}
	if err := h.Flush(); err != nil {
		return err
	}
	return h.store.NoteOffered()
}

// inherit gives a member a result from before there were tips, so she needs none in that game.
func (h *Household) inherit(member *family.Player, result family.Result) {
	if !member.Finished(result.Game) {
		h.changeLater(member, func(p *family.Player) {
			p.Finish(result)
			p.Playing(result.Kind).Knows = true
		})
	}
}
