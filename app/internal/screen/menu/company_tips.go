package menu

import (
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/family"
	"dinotable/game"
)

// pupils lists those in some seats who can be taught. A position from a file, with nobody seated, teaches nobody.
func (c *company) pupils(seats []game.Seat) (pupils []*family.Player) {
	for _, seat := range seats {
		if member := c.members[seat]; member != nil {
			pupils = append(pupils, member)
		} else if len(c.file.Seats) > 0 && c.file.Seats[seat].Avatar == "" {
			pupils = append(pupils, c.guest)
		}
	}
	return pupils
}

func (c *company) change(pupil *family.Player, change func(*family.Player)) {
	if pupil == c.guest {
		change(pupil)
	} else {
		c.household.Change(pupil, change)
	}
}

// teach reports whether a tip is new to one of some seats, and from then on it is not.
func (c *company) teach(tip family.Tip, seats []game.Seat) (isNew bool) {
	kind := c.game.Kind()
	for _, pupil := range c.pupils(seats) {
		if known := pupil.In(kind); !pupil.NoTips && !known.Knows && !slices.Contains(known.Tips, tip) {
			c.change(pupil, func(p *family.Player) { p.Playing(kind).Meet(tip) })
			isNew = true
		}
	}
	return isNew
}

func (c *company) NextTip(m coach.Moment, watching []game.Seat) (_ coach.Tip, found bool) {
	for _, tip := range c.game.Tips(m) {
		if c.teach(tip.Name, watching) {
			return tip, true
		}
	}
	return coach.Tip{}, false
}

// NoTips ends them in every game for somebody who looks alone. Among several, anyone may have pressed, so it holds for this game only.
func (c *company) NoTips(watching []game.Seat) {
	for _, pupil := range c.pupils(watching) {
		c.change(pupil, func(p *family.Player) {
			if len(watching) == 1 {
				p.NoTips = true
			} else {
				p.Playing(c.game.Kind()).Knows = true
			}
		})
	}
}
