// Package junior holds what the editions of Quest and Triumph share: above all the jungle
// table. Its board lies sideways and never turns: orange is on the left, and the a-file at the top.
package junior

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
)

// Room is the part of an edition that is the same in both games.
type Room struct{}

// Team is orange or purple.
func (Room) Team(seat game.Seat) theme.Team { return [2]theme.Team{theme.Orange, theme.Purple}[seat] }

// Side is a seat by its colour.
func (Room) Side(seat game.Seat) words.Noun { return words.NounIn("side", junior.ColourOf(seat)) }

// Traits has nothing to tell.
func (Room) Traits() table.Traits { return table.Traits{} }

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
		for i := range army {
			species := junior.Species(i + 1)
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
