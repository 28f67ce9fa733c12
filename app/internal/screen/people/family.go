package people

import (
	"dinotable/app/internal/family"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/widgets"
)

// familyPage is the members' faces, each of which leads to her own page, over their tally.
type familyPage struct {
	screen.Plain
	Pages
	tally   []family.Pairing
	pager   screen.Pager
	putBack func() error // whoever was removed last; nil for nobody
}

// ShowFamily opens that page.
func (p Pages) ShowFamily() { p.Screens.Push(&familyPage{Pages: p}) }

func (p *familyPage) Enter() { p.tally = family.Tally(p.Household.Members()) }

func (p *familyPage) Draw(f *widgets.Frame) {
	columns, rows := screen.ByShape(f, 2, 1), screen.ByShape(f, 2, 3)
	shown := p.pager.Open(len(p.tally), columns*rows)
	body := p.pager.Draw(f, p.Shell, p.Say("family.heading"), shown)
	faces := p.faces()
	drawFaces(f, faces, body.CutTop(screen.ByShape(f, 150, 130+110*float32(min(1, len(faces)/6)))))
	body.CutTop(12)
	if len(p.tally) == 0 {
		note := body.Centre().Around(min(body.W, 640), 300)
		f.Panel(note)
		inner := note.Inset(20)
		f.Put(widgets.Picture{Name: "crown"}, inner.CutTop(130).Fit(1, 1))
		f.Text(p.Say("family.no_tally"), 26, inner)
	}
	if shown.To-shown.From == 1 { // it stands in the middle
		body, columns = body.Centre().Around(min(body.W, 760), body.H), 1
	}
	for i, at := range body.Cells(columns, rows, 10)[:shown.To-shown.From] {
		p.drawPairing(f, shown.From+i, at)
	}
}

func (p *familyPage) faces() (faces []face) {
	for _, member := range p.Household.Members() {
		faces = append(faces, face{
			spot: widgets.SpotName("player " + member.Face), picture: seating.Animal(member.Face), name: p.nameOf(member),
			press: func() { p.Screens.Push(&playerPage{Pages: p.Pages, member: member, removed: p.removed}) },
		})
	}
	if p.putBack != nil {
		faces = append(faces, face{spot: "put back", picture: "ui-undo", name: p.Say("ui.shelf.put_back"), says: p.Say("family.put_back"), press: p.Click(p.undoRemoval)})
	}
	if len(p.Household.FreeFaces()) > 0 {
		faces = append(faces, face{spot: "new player", picture: "ui-plus", name: p.Say("family.new"), says: p.Say("family.new_player"), press: func() {
			p.Screens.Push(&chooser{p.Pages, "family.pick_face", nil, p.freeFaces(func(*family.Player) {
				p.putBack = nil // her face may be taken now
				p.CheckKept()
			})})
		}})
	}
	return faces
}

func (p *familyPage) removed(putBack func() error) { p.putBack = putBack }

func (p *familyPage) undoRemoval() {
	if err := p.putBack(); err != nil {
		p.Dialogs.TellWhy("ui.shelf.failed", err)
		return
	}
	p.putBack = nil
	p.Enter()
}
