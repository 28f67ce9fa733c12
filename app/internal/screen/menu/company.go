package menu

import (
	"cmp"
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/host"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen/nest"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// company is the family at one game: what the game asks about its players, and what it does for them.
type company struct {
	*Lobby
	game    edition.Edition
	file    *record.Record
	played  *match.Match     // nil before the game begins
	members []*family.Player // by seat; nil for anyone else
	over    bool
	badges  []nest.Present // earned here, and not shown yet
}

func (l *Lobby) company(of edition.Edition, file *record.Record, played *match.Match) *company {
	return &company{Lobby: l, game: of, file: file, played: played, members: l.household.At(file)}
}

// Numbering is a seat's own. Where several look, it is theirs if they agree, and else that of the settings.
func (c *company) Numbering(viewer game.Seat) settings.Numbering {
	var wanted []settings.Numbering
	for seat, member := range c.members {
		if member != nil && (viewer < 0 || viewer == game.Seat(seat)) {
			wanted = append(wanted, cmp.Or(member.Numbering, c.Settings.Numbering))
		}
	}
	if len(slices.Compact(wanted)) == 1 {
		return wanted[0]
	}
	return c.Settings.Numbering
}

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

func (c *company) NoTips(watching []game.Seat) {
	for _, pupil := range c.pupils(watching) {
		c.change(pupil, func(p *family.Player) { p.NoTips = true })
	}
}

// hear gives out the results as soon as the ending has been saved, and takes them back if it is undone.
func (c *company) hear(_ host.Cause, now host.Report) {
	wasOver := c.over
	switch c.over = now.Status.Over(); {
	case c.over:
		earned := c.household.Finish(c.game, c.file, c.played)
		for _, member := range c.members {
			for _, badge := range earned[member] {
				c.badges = append(c.badges, nest.Awarded(member, badge))
			}
		}
		if len(earned) > 0 {
			c.people().CheckKept()
		}
	case wasOver:
		c.household.Unfinish(c.file)
	}
}

func (c *company) Presents() (shown play.Presents) {
	collection := c.collection()
	var presents []nest.Present
	for _, member := range c.members {
		if member != nil {
			presents = append(presents, collection.Eggs(member)...)
		}
	}
	if presents = append(presents, c.badges...); len(presents) == 0 {
		return shown
	}
	for _, present := range presents {
		if !slices.Contains(shown.Faces, present.Face()) {
			shown.Faces = append(shown.Faces, present.Face())
		}
	}
	shown.Look, shown.Says, shown.Open = presents[0].Look(), c.Say("nest.present"), func() {
		c.badges = nil
		collection.Open(presents)
	}
	return shown
}

// rematch is another try at a stop, or else another game like this one.
func (c *company) rematch() {
	if stop, traveller := c.household.StopOf(c.game, c.file); traveller != nil {
		c.beginStop(c.game, stop, traveller)
	} else {
		c.begin(rematchOf(c.Shell, c.game, c.file))
	}
}

// nextStep offers the journey after a stop, a head start where one keeps losing, and a harder game after a win.
func (c *company) nextStep() widgets.Button {
	winner := c.played.Status().Winner
	won := winner != game.Nobody && (len(c.file.Seats) == 0 || c.file.Seats[winner].Level == "")
	if _, traveller := c.household.StopOf(c.game, c.file); traveller != nil {
		onward := widgets.Button{Name: "journey", Icon: "ui-map", Text: c.Say("journey.button"), Press: c.leavingAll(func() {
			c.Home()
			c.showJourney(c.game, traveller)
		})}
		if won {
			onward.Name, onward.Text, onward.Wanted = "next stop", c.Say("journey.next"), true
		}
		return onward
	}
	if suggested, known := c.suggestHeadStart(planOf(c.game, c.file)); known && suggested != c.game.HandicapIn(c.file.Setup) {
		return widgets.Button{Name: "even out", Icon: "ui-seesaw", Text: c.Say("even.button"), Says: c.Say("even.suggested"), Press: c.leavingAll(func() {
			offer := &newGame{Lobby: c.Lobby, plan: rematchOf(c.Shell, c.game, c.file), presets: preset.BuiltIn(c.game)}
			c.Home()
			c.Screens.Push(offer)
			offer.chooseHeadStart()
		})}
	}
	if !won {
		return widgets.Button{}
	}
	return c.suggestAfter(c.game, c.file.Setup)
}
