package people

import (
	"cmp"

	"dinotable/app/internal/family"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// face is a big picture to press.
type face struct {
	spot    widgets.SpotName
	picture assets.Picture
	name    string
	says    string
	fresh   bool // nobody has it yet
	chosen  bool
	press   func()
}

func (c face) draw(f *widgets.Frame, at widgets.Rect) {
	f.Add(widgets.Spot{Name: c.spot, Says: cmp.Or(c.says, c.name), Area: at, Press: c.press})
	at = f.Lifted(c.spot, at)
	slab, ink, picture := widgets.Slab{Fill: f.Palette.Paper, Radius: 22}, f.Palette.Ink, c.picture
	if c.chosen {
		slab.Fill, ink, picture = theme.Sun, theme.Outline, picture.In(assets.Cheer)
	} else if c.fresh {
		slab.Fill = f.Palette.Well
	}
	f.Put(slab, at)
	inner, corner := at.Inset(at.W/16).Moved(0, -2), at.At(0.86, 0.14).Around(at.W*0.24, at.W*0.24)
	if c.name != "" {
		f.Put(widgets.Label{Text: c.name, Size: min(26, max(17, at.W/7)), Colour: ink}, inner.CutBottom(max(26, inner.H*0.2)))
	}
	f.Put(widgets.Picture{Name: picture}, inner.Fit(1, 1))
	if c.chosen {
		f.Put(widgets.Picture{Name: "ui-check"}, corner)
	} else if c.fresh {
		f.Put(widgets.Picture{Name: "ui-plus"}, corner)
	}
}

// chooser is a page of faces: those that the family knows, and smaller, those that are free for a new player.
type chooser struct {
	Pages
	question     words.Key
	known, fresh []face
}

func (c *chooser) Enter() { c.Announcer.Say(c.Say(c.question)) }
func (c *chooser) Leave() { c.Announcer.Hush() }

func (c *chooser) Draw(f *widgets.Frame) {
	body := c.DrawPage(f, c.Say(c.question))
	if len(c.fresh) > 0 {
		panel := body
		if len(c.known) > 0 {
			panel = body.CutBottom(body.H * max(0.34, 0.8*float32(len(c.fresh))/float32(len(c.known)+len(c.fresh))))
			body.CutBottom(12)
		}
		f.Panel(panel)
		inner := panel.Inset(14)
		f.Text(c.Say("family.new_player"), 24, inner.CutTop(36))
		drawFaces(f, c.fresh, inner)
	}
	drawFaces(f, c.known, body)
}

func drawFaces(f *widgets.Frame, faces []face, area widgets.Rect) {
	if len(faces) == 0 {
		return
	}
	for i, at := range screen.Squares(area, len(faces), 260, 12) {
		faces[i].draw(f, at)
	}
}

// members has a face for each, which closes the chooser and answers with her.
func (p Pages) members(current record.Avatar, then func(*family.Player)) (faces []face) {
	for _, member := range p.Household.Members() {
		faces = append(faces, face{
			spot: widgets.SpotName("choose " + member.Face), picture: seating.Animal(member.Face), name: p.nameOf(member), chosen: member.Face == current,
			press: p.answer(func() *family.Player { return member }, then),
		})
	}
	return faces
}

// freeFaces has a face for each that a new player can take.
func (p Pages) freeFaces(then func(*family.Player)) (faces []face) {
	for _, free := range p.Household.FreeFaces() {
		faces = append(faces, face{
			spot: widgets.SpotName("new " + free), picture: seating.Animal(free), fresh: true,
			says:  screen.Spoken(p.Say("family.new_player"), p.Settings.Words.Name(words.Animal(free))),
			press: p.answer(func() *family.Player { return p.Household.Join(family.Guise{Face: free}, p.NewSeed()) }, then),
		})
	}
	return faces
}

// answer closes the chooser, and then hands over the choice.
func (p Pages) answer(who func() *family.Player, then func(*family.Player)) func() {
	return p.Click(func() {
		p.Screens.Pop()
		then(who())
	})
}

func nobody() *family.Player { return nil }

// ChoosePlayer asks who plays: a member, a new one, or a guest, who is nil.
func (p Pages) ChoosePlayer(current record.Avatar, then func(*family.Player)) {
	guest := face{spot: "choose guest", picture: seating.Guest, name: p.Say("family.guest"), says: p.Say("family.guest_says"), chosen: current == "", press: p.answer(nobody, then)}
	p.Screens.Push(&chooser{p, "family.who", append(p.members(current, then), guest), p.freeFaces(then)})
}

// ChooseMember asks for a member, or a new one.
func (p Pages) ChooseMember(current record.Avatar, then func(*family.Player)) {
	p.Screens.Push(&chooser{p, "family.who", p.members(current, then), p.freeFaces(then)})
}

// ChooseOwner asks whose an army is to be: a member's, or everybody's, which is nil. A family of none is not asked.
func (p Pages) ChooseOwner(then func(*family.Player)) {
	if len(p.Household.Members()) == 0 {
		then(nil)
		return
	}
	everyone := face{spot: "choose everyone", picture: "ui-family", name: p.Say("family.everyone"), press: p.answer(nobody, then)}
	p.Screens.Push(&chooser{p, "family.whose", append(p.members("", then), everyone), nil})
}
