package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// question is one thing that a worksheet asks.
type question struct {
	ask     string
	picture []widgets.Look
	answer  string
}

// askable drops the questions that a position had no matter for, which are zero.
func askable(questions ...question) []question {
	return slices.DeleteFunc(questions, func(q question) bool { return q.ask == "" })
}

func pictures(looks ...widgets.Look) []widgets.Look { return looks }

// allOf and oneOf list an answer's squares, spaces or names.
func allOf[T any](w words.Language, items []T) string {
	return cmp.Or(w.And(spelt(items)), w.Say("sheet.none"))
}

func oneOf[T any](w words.Language, items []T) string {
	return cmp.Or(w.Or(spelt(items)), w.Say("sheet.none"))
}

func spelt[T any](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return texts
}

// sideArg names a player as the questions do: shortly, whatever the family's names.
func sideArg(placeholder string, kind game.Kind, seat game.Seat) words.Arg {
	return words.Thing(placeholder, words.Side(kind, seat))
}

// question leaves lines to write on, or for the key fills their place.
func (p *page) question(number int, q question, answered bool, at rect) {
	p.panel(at)
	at = at.Inset(7)
	text := style{size: 11}
	p.badge(strconv.Itoa(number), true, rect{X: at.X, Y: at.Y - 1, W: 17, H: 17})
	ask := at.CutTop(max(17, min(p.height(q.ask, text, at.W-23), at.H*0.58)))
	ask.CutLeft(23)
	p.write(q.ask, text, ask)
	at.CutTop(3)
	if q.picture != nil {
		height := min(at.H, 58-8*float32(len(q.picture)))
		picture := at.CutLeft(stripWidth(q.picture, height))
		p.strip(q.picture, picture.Centre().Around(picture.W, height))
		at.CutLeft(7)
	}
	if answered {
		p.write(q.answer, style{size: 11, bold: true}, at)
		return
	}
	const spacing = 21 // for a child's handwriting
	for up := float32(1); up == 1 || up+spacing*0.8 < at.H; up += spacing {
		y := at.Y + at.H - up
		p.line(faint, 0.6, point{X: at.X, Y: y}, point{X: at.X + at.W, Y: y})
	}
}

// ending asks how a finished game ended.
func ending(w words.Language, kind game.Kind, status game.Status) question {
	if !status.Over() {
		return question{}
	}
	result := w.Say("sheet.ending.draw")
	if status.Winner != game.Nobody {
		result = w.Say("sheet.ending.won", sideArg("Side", kind, status.Winner))
	}
	return question{
		ask: w.Say("sheet.ending.how"), picture: pictures(widgets.Picture{Name: "trophy"}),
		answer: result + " " + w.Say(words.Key("sheet.reason."+status.Reason)),
	}
}
