package nest

import (
	"slices"

	"dinotable/app/internal/family"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// album is a page with a place for every baby, or every badge. An empty place tells how it is filled, if it is asked.
type album struct {
	*screen.Shell
	heading string
	entries []entry
	chosen  card
	index   int // -1 for none
}

// entry is one prize.
type entry struct {
	name  widgets.SpotName
	look  widgets.Look
	found bool
	says  string
	card  card
}

func (c Collection) show(heading words.Key, entries []entry) {
	c.Screens.Push(&album{Shell: c.Shell, heading: c.Say(heading), entries: entries, chosen: card{text: c.Say("nest.ask")}, index: -1})
}

func (c Collection) showBabies(owner *family.Player) {
	var entries []entry
	w := c.Settings.Words
	for _, baby := range c.babies() {
		shown := entry{name: widgets.SpotName(baby.Name), look: widgets.Picture{Name: egg}, found: owner.Has(baby.Name), says: c.Say("nest.unfound")}
		switch {
		case slices.Contains(owner.Babies, baby.Name):
			shown.look, shown.says, shown.card = widgets.Picture{Name: baby.Picture()}, baby.Called(w), babyCard(w, baby)
		case shown.found:
			shown.says, shown.card = c.Say("nest.egg"), card{text: c.Say("nest.waits")}
		default:
			shown.card = card{title: c.Say("nest.unfound"), text: baby.Say(w, baby.Of)}
		}
		entries = append(entries, shown)
	}
	c.show("nest.babies", entries)
}

func (c Collection) earned(owner *family.Player) []prize.Badge {
	return slices.DeleteFunc(c.badges(), func(badge prize.Badge) bool { return !slices.Contains(owner.Badges, badge.Name) })
}

func (c Collection) showBadges(owner *family.Player) {
	var entries []entry
	for _, badge := range c.badges() {
		shown := entry{name: widgets.SpotName(badge.Name), look: badgeLook(badge), found: slices.Contains(owner.Badges, badge.Name), card: badgeCard(c.Settings.Words, badge)}
		if shown.says = shown.card.text; !shown.found {
			shown.card.title = c.Say("nest.unearned")
		}
		entries = append(entries, shown)
	}
	c.show("nest.badges", entries)
}

func (a *album) Enter() { a.Announcer.Say(a.chosen.speech()) }
func (a *album) Leave() { a.Announcer.Hush() }

func (a *album) Draw(f *widgets.Frame) {
	body := a.DrawPage(f, a.heading)
	a.chosen.draw(f, body.CutBottom(screen.ByShape[float32](f, 112, 170)))
	body.CutBottom(10)
	f.Panel(body)
	for i, at := range screen.Squares(body.Inset(12), len(a.entries), 190, 6) {
		shown := a.entries[i]
		f.Add(widgets.Spot{Name: shown.name, Says: shown.says, Area: at, Press: a.Click(func() {
			a.chosen, a.index = shown.card, i
			a.Enter()
		})})
		well := widgets.Box{Fill: f.Palette.Well, Radius: 18}
		if at = f.Lifted(shown.name, at); i == a.index {
			well.Fill = theme.Sun
		}
		f.Put(well, at)
		if picture := at.Inset(5); shown.found {
			f.Put(shown.look, picture)
		} else {
			f.Warp(shown.look, picture.Size(), picture, 0.28)
			f.Put(widgets.Picture{Name: "fx-question"}, at.At(0.2, 0.22).Around(at.W*0.32, at.W*0.32))
		}
	}
}
