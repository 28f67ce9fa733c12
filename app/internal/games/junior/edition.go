// Package junior holds what the editions of Quest and Triumph share: above all the jungle
// table. Its board never turns between turns, since memory is spatial.
package junior

import (
	"embed"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

//go:embed words
var files embed.FS

func init() { words.Include(files) }

// Room is the part of an edition that is the same in both games.
type Room struct{}

// The seats, the pieces from the weakest dinosaur to the rock, and the eggs.
var (
	Sides      = [2]game.Seat{junior.Orange, junior.Purple}
	AllSpecies = []junior.Species{
		junior.Pterodactyl, junior.Parasaurolophus, junior.Triceratops, junior.Stegosaurus, junior.Brontosaurus, junior.Tyrannosaurus, junior.Rock,
	}
	allEggs = junior.Eggs{junior.Stolen, junior.Nest, junior.Meteorite}
)

// Team is orange or purple.
func (Room) Team(seat game.Seat) theme.Team { return [2]theme.Team{theme.Orange, theme.Purple}[seat] }

// Side is a seat by its colour.
func (Room) Side(seat game.Seat) words.Noun { return words.NounIn("side", junior.ColourOf(seat)) }

// OffersDraw is never true: neither game has such an action.
func (Room) OffersDraw(game.Action) bool { return false }

// Extra is zero.
func (Room) Extra(game.Setup) guide.Extra { return guide.Extra{} }

// FirstForm offers the house rule on who starts.
var FirstForm = guide.OneOf("rank-flag", "orange", "purple")

// PiecesForm offers the house rule on the army, which is found in a setup.
func PiecesForm(armyIn func(game.Setup) *junior.Army) guide.Form {
	const box = "[1, 4, 4, 3, 1, 1, 2]"
	return guide.Form{Icon: "stegosaurus", Values: []string{box}, Counts: func(setup game.Setup, _ settings.Numbering) (counts []guide.Count) {
		army := armyIn(setup)
		for i, species := range AllSpecies {
			counts = append(counts, guide.Count{Noun: SpeciesNoun(species), Piece: Dinosaur(junior.Orange, species), Count: &army[i]})
		}
		return counts
	}}
}

// EggsTopic explains the three eggs.
func EggsTopic(w words.Language, text words.Key) guide.Topic {
	return guide.Topic{
		Title: w.Say("guide.eggs.title"), Passages: guide.Plain(w.Say(text)), Rules: []game.Rule{junior.RuleEggGone},
		Picture: guide.Strip{VolcanoEgg(junior.Stolen), VolcanoEgg(junior.Nest), VolcanoEgg(junior.Meteorite)},
	}
}

// EggGone pictures the refusal of an egg that has been picked before.
var EggGone = guide.Strip{guide.Barred(guide.Picture("volcano")), guide.Allowed(ClosedEgg)}

// Jungle is what the two tables do alike.
type Jungle struct{}

// Places lists the squares and the volcanos.
func (Jungle) Places(f *widgets.Frame, _ table.Moment) []table.Place {
	l := Scene{}.LayOut(f)
	all := table.Board{Grid: junior.Grid(), Place: l.Place}.Places()
	for _, side := range Sides {
		for volcano := range junior.Volcano(eggSlots) {
			all = append(all, table.Place{Name: volcanoPlace(side, volcano), Area: l.egg(side, volcano)})
		}
	}
	return all
}

// volcanoPlace names the place of a side's egg.
func volcanoPlace(side game.Seat, volcano junior.Volcano) widgets.SpotName {
	return widgets.SpotName(junior.ColourOf(side)) + " " + widgets.SpotName(volcano.Action())
}

// volcanoOf finds the volcano that a place names, if it is one.
func volcanoOf(name draft.Place) (game.Seat, junior.Volcano, bool) {
	for _, side := range Sides {
		for volcano := range junior.Volcano(eggSlots) {
			if name == volcanoPlace(side, volcano) {
				return side, volcano, true
			}
		}
	}
	return game.Nobody, 0, false
}

// Trace lists an action's squares, and the egg that it picks.
func (Jungle) Trace(mover game.Seat, action game.Action) []widgets.SpotName {
	places := table.SquaresOf(action)
	if _, number, picks := strings.Cut(string(action.Tidy()), "egg "); picks {
		places = append(places, widgets.SpotName(string(junior.ColourOf(mover.Opponent()))+" egg "+number))
	}
	return places
}

// Describe puts an action briefly.
func (Jungle) Describe(w words.Language, action game.Action) string {
	if _, number, picks := strings.Cut(string(action), "egg "); picks {
		return w.Say("study.action.egg", words.Text("Number", number))
	}
	return table.Describe(w, action)
}
