package household

import (
	"cmp"
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/handicap"
	"dinotable/app/internal/host"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Game is what the household needs of an edition.
type Game interface {
	prize.Game
	handicap.Game
}

const fewestTurns = 10

// counts reports whether a game has been played to an end. One that was soon called off, by an action in which nothing happened, has not.
func counts(played *match.Match) bool {
	return played.Status().Over() && (played.Status().Turns >= fewestTurns || len(played.Events(game.Referee)) > 0)
}

// leftAtOnce reports whether a seat was soon out of a game that the others played on.
func leftAtOnce(played *match.Match, seat game.Seat) bool {
	return played.Played() > fewestTurns && host.Out(played, fewestTurns, seat)
}

// Seat notes that a game's members are at its table, under the faces and the names that they have now.
func (h *Household) Seat(file *record.Record) {
	id := family.GameIDOf(file)
	for i, member := range h.At(file) {
		if member != nil {
			file.Seats[i].Avatar, file.Seats[i].Name = member.Face, member.Name
			h.Change(member, func(p *family.Player) { p.Latest = id })
		}
	}
}

// StopOf finds the stop of the journey that a game is a try at, and who travels.
func (h *Household) StopOf(of Game, file *record.Record) (stop journey.Stop, traveller *family.Player) {
	id := family.GameIDOf(file)
	for _, member := range h.At(file) {
		for _, stop := range journey.Of(of) {
			if member != nil && slices.Contains(member.In(of.Kind()).Tries[stop.Name], id) {
				return stop, member
			}
		}
	}
	return journey.Stop{}, nil
}

// Finish gives each member in a game that is over her result and her prizes, and returns the badges
// that are new. To finish a game again changes nothing, unless it ends in another way.
func (h *Household) Finish(of Game, file *record.Record, played *match.Match) (earned map[*family.Player][]prize.Badge) {
	if !counts(played) {
		return nil
	}
	stop, traveller := h.StopOf(of, file)
	earned = map[*family.Player][]prize.Badge{}
	for i, member := range h.At(file) {
		seat := game.Seat(i)
		if member == nil || leftAtOnce(played, seat) {
			continue
		}
		ending := prize.Ending{
			Game: of, Result: h.resultOf(of, file, played.Status(), seat), Seat: seat, Setup: file.Setup,
			Events: played.Knowledge(seat).Events, Journey: traveller != nil,
		}
		had := slices.Clone(member.Badges)
		h.Change(member, func(p *family.Player) {
			if p.Finish(ending.Result); ending.Journey && ending.Won() {
				p.Playing(of.Kind()).Win(stop.Name)
			}
			ending.Reward(p)
		})
		earned[member] = slices.DeleteFunc(prize.Badges(of), func(badge prize.Badge) bool {
			return slices.Contains(had, badge.Name) || !slices.Contains(member.Badges, badge.Name)
		})
	}
	return earned
}

// CatchUp finishes a game that is over, if one who sat at it last lacks the result:
// the program may have been stopped between saving the game and writing her file.
func (h *Household) CatchUp(of Game, saved store.Loaded) {
	id := family.GameIDOf(saved.File)
	lacks := func(p *family.Player) bool {
		return p != nil && p.Latest == id && !p.Finished(id)
	}
	if slices.ContainsFunc(h.At(saved.File), lacks) {
		h.Finish(of, saved.File, saved.Match)
	}
}

// Unfinish takes back the results of a game whose ending has been undone.
func (h *Household) Unfinish(file *record.Record) {
	id := family.GameIDOf(file)
	for _, member := range h.At(file) {
		if member != nil {
			h.Change(member, func(p *family.Player) { p.Unfinish(id) })
		}
	}
}

func (h *Household) resultOf(of Game, file *record.Record, status game.Status, seat game.Seat) family.Result {
	result := family.Result{Kind: of.Kind(), Game: family.GameIDOf(file), Outcome: family.OutcomeFor(seat, status)}
	if given := of.HandicapIn(file.Setup); given.For == seat {
		result.HeadStart = given.Steps
	}
	for other, member := range h.At(file) {
		rival := cmp.Or(family.Rival(file.Seats[other].Level), family.Guest)
		if member != nil {
			rival = family.Rival(member.ID)
		}
		switch other := game.Seat(other); {
		case other == seat, other == seating.Partner(file.Setup, seat):
		case other == status.Winner:
			result.Rivals = slices.Insert(result.Rivals, 0, rival)
		default:
			result.Rivals = append(result.Rivals, rival)
		}
	}
	return result
}

// Suggest proposes a head start for two members in two seats, from their games of a kind together, if they have played any.
func Suggest(kind game.Kind, seated []*family.Player, one, other game.Seat) (_ handicap.Handicap, known bool) {
	const recalled = 2 // games, which is all that a suggestion goes by
	var latest []handicap.Result
	for _, hers := range slices.Backward(seated[one].Results) {
		i := slices.IndexFunc(seated[other].Results, func(his family.Result) bool { return his.Game == hers.Game })
		if hers.Kind != kind || i < 0 {
			continue
		}
		together := handicap.Result{Winner: game.Nobody}
		for seat, result := range map[game.Seat]family.Result{one: hers, other: seated[other].Results[i]} {
			if result.Outcome == family.Won {
				together.Winner = seat
			}
			if result.HeadStart > 0 {
				together.Handicap = handicap.Handicap{For: seat, Steps: result.HeadStart}
			}
		}
		if latest = append(latest, together); len(latest) == recalled {
			break
		}
	}
	return handicap.Suggest(one, other, latest), len(latest) > 0
}
