package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Question is one thing that a worksheet asks. It is zero where a position has no matter for it.
type Question struct {
	Ask     string
	Picture guide.Strip
	Answer  string
}

// item is what an answer may list: a name, a number or a square.
type item interface{ ~string | ~int | game.Square }

// AllOf lists the things that make up an answer.
func AllOf[T item](w words.Language, items []T) string { return listed(w, w.And, items) }

// OneOf lists the things of which any is an answer.
func OneOf[T item](w words.Language, items []T) string { return listed(w, w.Or, items) }

func listed[T item](w words.Language, join func([]string) string, items []T) string {
	texts := make([]string, len(items))
	for i := range items {
		texts[i] = fmt.Sprint(items[i])
	}
	return cmp.Or(join(texts), w.Say("sheet.none"))
}

// question leaves lines to write on, or for the key fills their place.
func (p *Page) question(number int, q Question, answered bool, at rect) {
	p.Panel(at)
	at = at.Inset(7)
	text := Style{Size: 11}
	p.Badge(strconv.Itoa(number), true, rect{X: at.X, Y: at.Y - 1, W: 17, H: 17})
	ask := at.CutTop(max(17, min(p.height(q.Ask, text, at.W-23), at.H*0.58)))
	ask.CutLeft(23)
	p.Write(q.Ask, text, ask)
	at.CutTop(3)
	if q.Picture != nil {
		height := min(at.H, 58-8*float32(len(q.Picture)))
		picture := at.CutLeft(StripWidth(q.Picture, height))
		p.Strip(q.Picture, picture.Centre().Around(picture.W, height))
		at.CutLeft(7)
	}
	if answered {
		p.Write(q.Answer, Style{Size: 11, Bold: true}, at)
		return
	}
	const spacing = 21 // for a child's handwriting
	for up := float32(1); up == 1 || up+spacing*0.8 < at.H; up += spacing {
		y := at.Y + at.H - up
		p.Line(Faint, 0.6, point{X: at.X, Y: y}, point{X: at.X + at.W, Y: y})
	}
}

// questions lists what may be asked, beginning with how a finished game ended.
func (s Subject) questions() []Question {
	asked := slices.DeleteFunc(s.game.Questions(s), func(q Question) bool { return q.Ask == "" })
	if !s.Status.Over() {
		return asked
	}
	result := s.Say("sheet.ending.draw")
	if s.Status.Winner != game.Nobody {
		result = s.Say("sheet.ending.won", s.Side("Side", s.Status.Winner))
	}
	return slices.Insert(asked, 0, Question{
		Ask: s.Say("sheet.ending.how"), Picture: guide.Strip{widgets.Picture{Name: "trophy"}},
		Answer: result + " " + s.Say(words.Key("sheet.reason."+s.Status.Reason)),
	})
}
