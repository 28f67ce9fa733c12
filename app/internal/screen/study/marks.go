package study

import (
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

type mark = record.Mark

func markBetween(from, to widgets.SpotName) mark { return mark{From: string(from), To: string(to)} }

var penColour = theme.RGB(0x19D3E8)

// pen draws marks: an arrow by a drag or by pressing two places, and a circle
// by pressing one place twice. Drawing a mark again rubs it out.
type pen struct {
	on   bool
	used bool // since it was taken up; until then the caption explains it
	from widgets.SpotName
}

func (d *desk) drawPen(f *widgets.Frame, places []table.Place) {
	played := d.line.Played()
	drawMarks(f, places, d.line.marks[played])
	if !d.pen.on {
		return
	}
	toggle := func(m mark) {
		marks := slices.DeleteFunc(slices.Clone(d.line.marks[played]), func(other mark) bool { return other == m })
		if len(marks) == len(d.line.marks[played]) {
			marks = append(marks, m)
		}
		d.line.marks[played], d.pen.used = marks, true
		d.drew()
	}
	for _, place := range places {
		finish := func() {
			if d.pen.from != "" {
				toggle(markBetween(d.pen.from, place.Name))
			}
			d.pen.from = ""
		}
		press := func() { d.pen.from = place.Name }
		if d.pen.from != "" {
			press = finish
		}
		if d.pen.from == place.Name {
			f.Put(widgets.Ring{Colour: theme.White, Radius: widgets.Round}, place.Area.Fit(1, 1).Inset(-5))
		}
		f.Add(widgets.Spot{Name: place.Name, Says: screen.PlaceName(d.Settings.Words, place.Name), Area: place.Area, Drags: true, Repeats: true, Press: press, Drop: finish})
	}
}

func drawMarks(f *widgets.Frame, places []table.Place, marks []mark) {
	areas := map[widgets.SpotName]widgets.Rect{}
	for _, place := range places {
		areas[place.Name] = place.Area
	}
	for _, m := range marks {
		from, known := areas[widgets.SpotName(m.From)]
		to, alsoKnown := areas[widgets.SpotName(m.To)]
		switch {
		case !known || !alsoKnown:
		case m.From == m.To:
			f.Put(widgets.Ring{Colour: penColour, Radius: widgets.Round}, from.Fit(1, 1).Inset(-9))
		default:
			f.Arrow(from, to, penColour)
		}
	}
}

func drawCoordinates(f *widgets.Frame, places []table.Place) {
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

// marksAlong pictures a way through some places.
func marksAlong(names []widgets.SpotName) []mark {
	if len(names) == 1 {
		return []mark{markBetween(names[0], names[0])}
	}
	var marks []mark
	for i := 1; i < len(names); i++ {
		marks = append(marks, markBetween(names[i-1], names[i]))
	}
	return marks
}
