package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/table"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// PenColour is that of a teacher's marks.
var PenColour = theme.RGB(0x19D3E8)

// Pen draws marks: an arrow by a drag or by pressing two places, and a circle
// by pressing one place twice. Drawing a mark again rubs it out.
type Pen struct {
	On   bool
	Used bool // since it was taken up; until then a caption explains it
	from widgets.SpotName
}

// Lift drops a mark that is half drawn.
func (p *Pen) Lift() { p.from = "" }

// Button takes the pen up, or puts it down.
func (p *Pen) Button(s *Shell) widgets.Button {
	return widgets.Button{
		Name: "pen", Icon: "ui-edit", Text: s.Say("study.tool.pen"), Says: s.Say("name.study.pen"),
		Key: fyne.KeyD, Tone: ToggleTone(p.On), Press: func() { *p = Pen{On: !p.On} },
	}
}

// PresentButton switches to the look for a projector, and back.
func (s *Shell) PresentButton(presenting *bool) widgets.Button {
	return widgets.Button{
		Name: "present", Icon: "ui-screen", Text: s.Say("study.tool.present"), Says: s.Say("name.study.present"),
		Key: fyne.KeyP, Tone: ToggleTone(*presenting), Press: func() { *presenting = !*presenting },
	}
}

// ToggleTone shows whether a tool is on.
func ToggleTone(on bool) widgets.Tone {
	if on {
		return widgets.Chosen
	}
	return widgets.Plain
}

// Draw draws some marks and, while the pen is on, lets them be changed.
func (p *Pen) Draw(f *widgets.Frame, s *Shell, places []table.Place, marks []record.Mark, changed func([]record.Mark)) {
	DrawMarks(f, places, marks, PenColour)
	if !p.On {
		return
	}
	toggle := func(m record.Mark) {
		others := slices.DeleteFunc(slices.Clone(marks), func(other record.Mark) bool { return other == m })
		if p.Used = true; len(others) == len(marks) {
			others = append(others, m)
		}
		changed(others)
	}
	for _, place := range places {
		finish := func() {
			if from := p.from; from != "" {
				p.Lift()
				toggle(MarksAlong(from, place.Name)[0])
			}
		}
		press := func() { p.from = place.Name }
		if p.from != "" {
			press = finish
		}
		if p.from == place.Name {
			f.Put(widgets.Ring{Colour: theme.White, Radius: widgets.Round}, place.Area.Fit(1, 1).Inset(-5))
		}
		f.Add(widgets.Spot{Name: place.Name, Says: PlaceName(s.Settings.Words, place.Name), Area: place.Area, Drags: true, Repeats: true, Press: press, Drop: finish})
	}
}

// DrawMarks draws arrows and circles on a table.
func DrawMarks(f *widgets.Frame, places []table.Place, marks []record.Mark, colour theme.Colour) {
	areas := map[string]widgets.Rect{}
	for _, place := range places {
		areas[string(place.Name)] = place.Area
	}
	for _, m := range marks {
		from, known := areas[m.From]
		to, alsoKnown := areas[m.To]
		switch {
		case !known || !alsoKnown:
		case m.From == m.To:
			f.Put(widgets.Ring{Colour: colour, Radius: widgets.Round}, from.Fit(1, 1).Inset(-9))
		default:
			f.Arrow(from, to, colour)
		}
	}
}

// DrawCoordinates writes the places' names large, for a class.
func DrawCoordinates(f *widgets.Frame, places []table.Place) {
	for _, place := range places {
		for _, label := range place.Labels {
			// Shrunk with the table on a screen of 1024 by 768, these letters are still 24 pixels.
			at := label.At.Around(24+16*float32(len(label.Text)), 39)
			if label.At.X < place.Area.X && label.At.Y > place.Area.Y { // clear of the piece beside it
				at.X = min(at.X, place.Area.X-at.W+2)
			}
			at.X, at.Y = max(0, at.X), min(at.Y, f.Bounds.H-at.H)
			f.Put(widgets.Badge{Text: label.Text, Fill: theme.White, Ink: theme.Projector.Ink}, at)
		}
	}
}

// MarksAlong pictures a way through some places, or rings a single one.
func MarksAlong(places ...widgets.SpotName) (marks []record.Mark) {
	if len(places) == 1 {
		return MarksAlong(places[0], places[0])
	}
	for i := 1; i < len(places); i++ {
		marks = append(marks, record.Mark{From: string(places[i-1]), To: string(places[i])})
	}
	return marks
}
