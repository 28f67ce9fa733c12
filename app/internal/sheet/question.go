package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// list joins items as a sentence does, and is "none" if there are none.
func list[T any](items []T, conjunction string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	switch last := len(words) - 1; last {
	case -1:
		return "none"
	case 0:
		return words[0]
	default:
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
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
func ending(kind game.Kind, status game.Status) question {
	if !status.Over() {
		return question{}
	}
	result := "A draw"
	if status.Winner != game.Nobody {
		result = seatName(kind, status.Winner) + " won"
	}
	return question{
		ask: "This game is over. How do you think it ended?", picture: pictures(widgets.Picture{Name: "trophy"}),
		answer: result + ": " + reasons[status.Reason] + ".",
	}
}

// reasons goes by the word in a file, since games share some of them.
var reasons = map[game.Reason]string{
	"stolen_egg":     "the stolen egg was found",
	"stuck":          "the other side could not act",
	"both_stuck":     "neither side could act",
	"quiet_limit":    "nothing happened for too many turns",
	"flag":           "the Flag was taken",
	"no_soldiers":    "no soldiers were left to move",
	"no_moves":       "no move was left",
	"resigned":       "the other side gave up",
	"agreed":         "both players agreed",
	"legendary_eggs": "enough Legendary Eggs were won",
	"no_routes":      "no egg could move",
}
