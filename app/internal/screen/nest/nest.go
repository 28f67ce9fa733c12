// Package nest owns the screens of what the players have collected: the nest where
// their babies play, the eggs that hatch, and the album.
package nest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/household"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// Collection is all that can be collected, and who collects it.
type Collection struct {
	*screen.Shell
	Household *household.Household
	Games     edition.List
}

func (c Collection) babies() []prize.Baby  { return prize.Babies(c.Games...) }
func (c Collection) badges() []prize.Badge { return prize.Badges(c.Games...) }

const meadow assets.Picture = "scene-nest"

// nest is one player's, with the faces of the others to visit theirs.
type nest struct {
	Collection
	owner      *family.Player // nil in a family of none
	playground playground
	told       *prize.Baby // the one that was pressed last
}

// Visit shows the nest of the first player who has an egg, or else a baby.
func (c Collection) Visit() {
	members := c.Household.Members()
	slices.SortStableFunc(members, func(a, b *family.Player) int {
		return cmp.Or(cmp.Compare(min(1, len(b.Eggs)), min(1, len(a.Eggs))), cmp.Compare(min(1, len(b.Babies)), min(1, len(a.Babies))))
	})
	c.Screens.Push(&nest{Collection: c, owner: cmp.Or(members...)})
}

// VisitOwner shows the nest that a present has gone to.
func (c Collection) VisitOwner(of Present) { c.Screens.Push(&nest{Collection: c, owner: of.owner}) }

func (n *nest) Enter() {
	n.told = nil
	n.playground.romp(n.Stage.Now())
	n.Announcer.Say(n.card().speech())
}

func (n *nest) Leave() { n.Announcer.Hush() }

// hatched lists a player's babies in the order of their hatching.
func (c Collection) hatched(owner *family.Player) (babies []prize.Baby) {
	all := c.babies()
	for _, name := range owner.Babies {
		if i := slices.IndexFunc(all, func(baby prize.Baby) bool { return baby.Name == name }); i >= 0 {
			babies = append(babies, all[i])
		}
	}
	return babies
}

func (n *nest) card() card {
	if n.told != nil {
		return babyCard(n.Settings.Words, *n.told)
	}
	if n.owner == nil || len(n.hatched(n.owner))+len(n.Eggs(n.owner)) == 0 {
		return card{text: n.Say("nest.empty")}
	}
	name := words.Text("Name", seating.NameOf(n.Settings.Words, n.owner.Face, n.owner.Name))
	if len(n.Eggs(n.owner)) > 0 {
		return card{text: n.Say("nest.press_egg", name)}
	}
	return card{text: n.Say("nest.welcome", name)}
}

func (n *nest) Draw(f *widgets.Frame) {
	f.Scenery(meadow, nil, widgets.Rect{})
	f.Guide = n.Settings.Hand
	body := f.Bounds.Inset(12)
	body = body.Centre().Around(min(body.W, 1340), body.H)
	faces := body.CutTop(104)
	if faces = faces.Centre().Around(faces.W-140, faces.H); f.Upright() {
		faces = body.CutTop(104).Moved(0, -30)
	}
	foot := body.CutBottom(screen.ByShape[float32](f, 112, 270))
	body.CutTop(screen.ByShape[float32](f, 44, 30))
	if n.owner != nil {
		n.drawGround(f, body)
		n.drawButtons(f, &foot)
	} else {
		f.Put(widgets.Sketched{Sketch: cradle{}}, body.Fit(1, 1).Scaled(0.7))
	}
	n.card().draw(f, foot)
	n.drawFaces(f, faces)
	f.Bar([]widgets.Button{screen.BackButton(n.Settings.Words, n.Screens.Pop)}, nil)
}

func (n *nest) drawGround(f *widgets.Frame, ground widgets.Rect) {
	eggs, holds := n.Eggs(n.owner), assets.Picture("")
	f.Add(widgets.Spot{Name: "grass", Area: ground, Unseen: true, Press: func() {
		n.playground.romp(n.Stage.Now())
		n.Announcer.Play(sound.Trot)
	}})
	at := n.playground.draw(f, n.Settings.Words, n.hatched(n.owner), ground, func(baby prize.Baby) {
		n.told = &baby
		n.playground.pat(baby.Name, n.Stage.Now())
		n.Announcer.Play(sound.VoiceOf("baby"))
		n.Announcer.Say(n.card().speech())
	})
	if len(eggs) > 0 {
		f.Add(widgets.Spot{Name: "egg", Says: n.Say("nest.egg"), Area: at, Wanted: true, Press: func() { n.Open(eggs) }})
		f.Put(table.Sun, at)
		holds, at = egg, f.Lifted("egg", at)
	}
	f.Put(widgets.Sketched{Sketch: cradle{holds}}, at.Scaled(0.9))
	if len(eggs) > 1 {
		f.Put(widgets.Badge{Text: strconv.Itoa(len(eggs)), Fill: theme.White, Ink: theme.Outline}, at.At(0.8, 0.2).Around(44, 44))
	}
}

func (n *nest) drawButtons(f *widgets.Frame, foot *widgets.Rect) {
	row := screen.CutAside(f, foot, 290)
	screen.DrawButtons(f, []widgets.Button{
		{Name: "babies", Icon: "baby", Text: outOf(len(n.hatched(n.owner)), len(n.babies())), Says: n.Say("nest.all_babies"), Press: func() { n.showBabies(n.owner) }},
		{Name: "badges", Icon: "badge-rosette", Text: outOf(len(n.earned(n.owner)), len(n.badges())), Says: n.Say("nest.all_badges"), Press: func() { n.showBadges(n.owner) }},
	}, row.Cells(2, 1, 10))
}

func outOf(has, of int) string { return fmt.Sprintf("%d / %d", has, of) }

func (n *nest) drawFaces(f *widgets.Frame, row widgets.Rect) {
	members := n.Household.Members()
	for i, at := range row.Row(len(members), row.H, 6) {
		member, name := members[i], widgets.SpotName("nest of "+members[i].Face)
		f.Add(widgets.Spot{Name: name, Says: seating.NameOf(n.Settings.Words, member.Face, member.Name), Area: at, Press: n.Click(func() {
			n.owner = member
			n.Enter()
		})})
		portrait := widgets.Avatar{Face: seating.Animal(member.Face), Ring: theme.White}
		if at = f.Lifted(name, at.Fit(1, 1)); member == n.owner {
			f.Put(table.Sun, at.Scaled(1.16))
			portrait.Face = portrait.Face.In(assets.Cheer)
		}
		f.Put(portrait, at.Scaled(0.86))
		if len(n.Eggs(member)) > 0 {
			f.Put(widgets.Picture{Name: egg}, at.At(0.84, 0.8).Around(at.W*0.44, at.W*0.44))
		}
	}
}
