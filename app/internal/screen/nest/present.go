package nest

import (
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/seating"
	"dinotable/assets"
	"dinotable/widgets"
)

// Present is an egg or a new badge, and whose it is.
type Present struct {
	owner *family.Player
	baby  *prize.Baby // nil for a badge
	badge prize.Badge
}

// Eggs lists a player's eggs. One that this release does not know waits for a later one.
func (c Collection) Eggs(owner *family.Player) (eggs []Present) {
	for _, baby := range c.babies() {
		if slices.Contains(owner.Eggs, baby.Name) {
			eggs = append(eggs, Present{owner: owner, baby: &baby})
		}
	}
	return eggs
}

// Awarded is a badge that has just been earned.
func Awarded(owner *family.Player, badge prize.Badge) Present {
	return Present{owner: owner, badge: badge}
}

// Face is its owner's.
func (p Present) Face() assets.Picture { return seating.Animal(p.owner.Face) }

// Look is the present before it is opened.
func (p Present) Look() widgets.Look {
	if p.baby == nil {
		return badgeLook(p.badge)
	}
	return widgets.Sketched{Sketch: cradle{egg}}
}
