package people

import (
	"slices"

	"dinotable/app/internal/household"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/game/record"
	"dinotable/widgets"
)

// offer asks which of the people in older saves belong to the family. Going back leaves the question for the next start.
type offer struct {
	Pages
	found   []household.Found
	leftOut map[record.Avatar]bool
	adopt   func([]household.Found) error
}

// Offer shows some people, all chosen, and hands over those who still are at the end.
func (p Pages) Offer(found []household.Found, adopt func([]household.Found) error) {
	p.Screens.Push(&offer{p, found, map[record.Avatar]bool{}, adopt})
}

func (o *offer) Enter() { o.Announcer.Say(o.Say("family.found")) }
func (o *offer) Leave() { o.Announcer.Hush() }

func (o *offer) Draw(f *widgets.Frame) {
	body := o.DrawPage(f, o.Say("family.welcome"))
	f.Guide = o.Settings.Hand
	note := body.CutTop(screen.ByShape[float32](f, 84, 140))
	f.Panel(note)
	f.Text(o.Say("family.found"), 25, note.Inset(12))
	f.Button(widgets.Button{Name: "done", Icon: "ui-check", Text: o.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: o.accept}, body.CutBottom(100).Centre().Around(340, 100))
	var faces []face
	for _, person := range o.found {
		faces = append(faces, face{
			spot: widgets.SpotName("found " + person.Face), picture: seating.Animal(person.Face), name: seating.NameOf(o.Settings.Words, person.Face, person.Name),
			chosen: !o.leftOut[person.Face], press: o.Click(func() { o.leftOut[person.Face] = !o.leftOut[person.Face] }),
		})
	}
	drawFaces(f, faces, body.Inset(14))
}

func (o *offer) accept() {
	o.Screens.Pop()
	if err := o.adopt(slices.DeleteFunc(o.found, func(person household.Found) bool { return o.leftOut[person.Face] })); err != nil {
		o.Dialogs.TellWhy("family.unsaved", err)
	}
}
