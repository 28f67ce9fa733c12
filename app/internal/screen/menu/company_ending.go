package menu

import (
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/host"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen/nest"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/widgets"
)

// hear gives out the results as soon as the ending has been saved, and takes them back if it is undone.
func (c *company) hear(cause host.Cause, now host.Report) {
	if cause != host.Acted && cause != host.Jumped {
		return
	}
	wasOver := c.over
	if c.over = now.Status.Over(); c.over || wasOver {
		c.toTournament = organiser{c.Lobby, c.game}.take(c.file, now.Status)
	}
	switch {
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
		if c.opened != nil {
			shown = play.Presents{Opened: true, Look: guide.Picture("ui-nest"), Says: c.Say("nest.button_says"), Open: func() { collection.VisitOwner(*c.opened) }}
		}
		return shown
	}
	for _, present := range presents {
		if !slices.Contains(shown.Faces, present.Face()) {
			shown.Faces = append(shown.Faces, present.Face())
		}
	}
	shown.Look, shown.Says, shown.Open = presents[0].Look(), c.Say("nest.present"), func() {
		c.badges, c.opened = nil, &presents[0]
		collection.Open(presents)
	}
	return shown
}

// rematch is another try at a stop, or else another game like this one.
func (c *company) rematch() {
	if stop, traveller := c.household.StopOf(c.game, c.file); traveller != nil {
		c.beginStop(c.game, stop, traveller)
		return
	}
	again := rematchOf(c.Lobby, c.game, c.file)
	if c.toTournament.Press != nil { // pupils' names stay with their tournament, which keeps them from phones
		clear(again.seats)
	}
	c.begin(again)
}

// nextStep offers the tournament after one of its games, the journey after a stop, a head start where one keeps losing,
// a computer that is a better match, and a harder game after a win.
func (c *company) nextStep() widgets.Button {
	if c.toTournament.Press != nil {
		return c.toTournament
	}
	won := slices.ContainsFunc(seating.People(seating.Players(c.game, c.Settings.Words, c.file)), c.played.Status().Won)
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
			offer := &newGame{Lobby: c.Lobby, plan: rematchOf(c.Lobby, c.game, c.file), presets: preset.BuiltIn(c.game)}
			c.Home()
			c.Screens.Push(offer)
			offer.chooseHeadStart()
		})}
	}
	if offer := c.offerMatch(won); offer.Press != nil || !won {
		return offer
	}
	return c.suggestAfter(c.game, c.file.Setup)
}
