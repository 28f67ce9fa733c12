package menu

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

const seatGap = 6

// draw takes the form that suits the card's shape.
func (c seatCard) draw(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(screen.ByShape[float32](f, 12, 8))
	inner.CutBottom(4)
	switch {
	case at.H < 270:
		c.drawLow(f, inner)
	case at.W < 470:
		c.drawNarrow(f, inner)
	default:
		c.drawRoomy(f, inner.Inset(4))
	}
}

// drawRoomy has the player on the left, and the choices on the right.
func (c seatCard) drawRoomy(f *widgets.Frame, at widgets.Rect) {
	const leastRow = 62
	left := at.CutLeft(at.W * 0.42)
	at.CutLeft(12)
	f.Button(c.starts(), left.CutBottom(60))
	left.CutBottom(10)
	c.drawPlayer(f, left)
	choiceRow{buttons: c.kinds()}.draw(f, at.CutTop(at.H*0.28).Cells(2, 1, seatGap))
	options := c.options()
	f.Text(options.label, 20, at.CutTop(at.H*0.18).Moved(0, 2))
	count := len(options.buttons)
	columns := count/4 + 1
	if rows := count / columns; at.H < leastRow*float32(rows) {
		columns = count
	}
	options.draw(f, screen.Grid(at, count, columns, seatGap))
}

// drawNarrow has the player above the choices.
func (c seatCard) drawNarrow(f *widgets.Frame, at widgets.Rect) {
	f.Button(c.starts(), at.CutBottom(48).Centre().Around(190, 48))
	at.CutBottom(8)
	options := c.options()
	options.draw(f, screen.Grid(at.CutBottom(144), len(options.buttons), 2, seatGap))
	f.Text(options.label, 17, at.CutBottom(28))
	kinds := c.kinds()
	if at.W < 310 { // the words need all of the room
		kinds[0].Icon, kinds[1].Icon = "", ""
	}
	screen.DrawButtons(f, kinds, at.CutBottom(48).Cells(2, 1, seatGap))
	at.CutBottom(8)
	c.drawPlayer(f, at)
	if c.removable() {
		f.Button(c.remove(), widgets.Rect{X: at.X - 4, Y: at.Y - 4, W: 44, H: 44})
	}
}

// drawLow has two rows of choices beside the player.
func (c seatCard) drawLow(f *widgets.Frame, at widgets.Rect) {
	c.drawPlayer(f, at.CutLeft(at.W*0.26))
	at.CutLeft(seatGap)
	rows := at.Cells(1, 2, seatGap)
	first, options := append(c.kinds(), c.starts()), c.options()
	if c.removable() {
		first = append(first, c.remove())
	}
	if c.player.Person() { // the helps make no sense without their heading, and leave room for it
		f.Text(options.label, 18, rows[1].CutLeft(rows[1].W*0.42).Inset(2))
	}
	for i, row := range []choiceRow{{buttons: first}, options} {
		row.draw(f, rows[i].Cells(len(row.buttons), 1, seatGap))
	}
}

// drawPlayer draws the face over the name. Whoever starts cheers.
func (c seatCard) drawPlayer(f *widgets.Frame, at widgets.Rect) {
	plate := min(48, at.H*0.3)
	size := min(at.W, at.H-plate-seatGap)
	at = at.Centre().Around(min(at.W, 230), size+seatGap+plate)
	c.drawName(f, at.CutBottom(plate))
	face, portrait := at.CutTop(size).Fit(1, 1), c.player.Portrait()
	if c.plan.starter == c.index {
		portrait = c.player.Feeling(assets.Cheer)
	}
	f.Put(portrait, face)
	if c.partner != nil {
		c.partner.DrawAsPartner(f, face)
	}
	who := widgets.Button{Name: widgets.SpotName(c.spot("who")), Icon: "ui-family", Says: c.Say("family.choose"), Tone: widgets.Inset, Press: func() { c.chooseWhoSits(c.index) }}
	if !c.player.Person() {
		who.Icon, who.Says, who.Press = "ui-ladder", c.Say("ladder.button"), c.chooseRung
	}
	f.Add(widgets.Spot{Name: widgets.SpotName(c.spot("face")), Says: who.Says, Area: face, Press: who.Press, Unseen: true})
	side := min(56, size*0.42)
	corner := widgets.Rect{X: min(face.X+size-side/3, at.X+at.W-side), Y: face.Y + size - side, W: side, H: side}
	f.Button(who, corner)
	if c.player.Person() {
		return
	}
	if offer := c.offer(); offer.Press != nil {
		corner.X = max(face.X-side*2/3, at.X)
		f.Button(offer, corner)
	}
}

// drawName lets a person's whole plate be pressed, to type a name.
func (c seatCard) drawName(f *widgets.Frame, at widgets.Rect) {
	if c.player.Person() {
		name := widgets.SpotName(c.spot("name"))
		f.Add(widgets.Spot{Name: name, Says: c.Say("name.seat.rename", c.player.Named()), Area: at, Press: c.Click(c.askName)})
		at = f.Lifted(name, at)
		pencil := at.CutRight(at.H*0.9).Fit(1, 1)
		f.Put(widgets.Box{Fill: f.Palette.Well, Edge: theme.Outline, Radius: 12, Line: 2}, pencil)
		f.Put(guide.Picture("ui-edit"), pencil.Scaled(0.7))
		at.CutRight(4)
	}
	if c.player.Team.Emblem == "" {
		f.Text(c.player.Name, 25, at)
		return
	}
	c.player.DrawNameplate(f, at.Centre().Around(at.W, min(at.H, 42)))
}
