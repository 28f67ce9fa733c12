package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// craft is the work that a part needs after it is cut out.
type craft uint8

const (
	leftFlat craft = iota
	stoodUp
	foldedOver
	cubed
)

// step is one of the directions, beside a diagram.
type step struct {
	says    words.Key
	diagram Drawing
}

var craftSteps = map[craft]step{
	stoodUp:    {"cutouts.step.stand", (*Page).tentDiagram},
	foldedOver: {"cutouts.step.egg", (*Page).bookDiagram},
	cubed:      {"cutouts.step.die", (*Page).cubeDiagram},
}

func (parts Parts) steps() []step {
	steps := []step{{"cutouts.step.cut", (*Page).scissorsDiagram}}
	if parts.Board.Draw != nil {
		steps = append(steps, step{"cutouts.step.board", (*Page).joinDiagram})
	}
	for _, work := range []craft{stoodUp, foldedOver, cubed} {
		if slices.ContainsFunc(parts.Batches, func(b Batch) bool { return b.craft == work }) {
			steps = append(steps, craftSteps[work])
		}
	}
	for _, tip := range parts.Tips {
		steps = append(steps, step{tip.Says, func(p *Page, at rect) { p.Put(tip.Look, at) }})
	}
	return steps
}

// holding is a line of the list of contents.
type holding struct {
	name    words.Key
	count   int
	picture Drawing
}

// contents counts what is printed, and adds up the batches that share a name.
func (parts Parts) contents() (held []holding) {
	if parts.Board.Draw != nil {
		held = append(held, holding{"cutouts.board", 1, (*Page).boardDiagram})
	}
	for _, b := range parts.Batches {
		if same := slices.IndexFunc(held, func(h holding) bool { return h.name == b.name }); same >= 0 {
			held[same].count += len(b.parts)
		} else {
			held = append(held, holding{b.name, len(b.parts), func(p *Page, at rect) { p.Put(b.sample, at) }})
		}
	}
	return held
}

// directionsWidth is the least that the directions need as a column.
const directionsWidth = 178

// directionsHeight is what they need as a band, with the steps in pairs.
func (parts Parts) directionsHeight() float32 {
	const contents, pair = 61, 51
	return float32(contents + (len(parts.steps())+1)/2*pair)
}

// directions lists what the kit holds and how to make it, down a column or across a band.
func (p *Page) directions(parts Parts, at rect) {
	const heading, line = 17, 30
	held, steps, column := parts.contents(), parts.steps(), at.H > at.W
	listCols, listRows := len(held), 1
	if column {
		listCols, listRows = 1, len(held)
	}
	list := at.CutTop(heading + float32(listRows*line) + 10)
	at.CutTop(5)
	p.Box(widgets.Box{Fill: wash, Edge: Faint, Radius: 9, Line: 0.6}, list)
	list = list.Inset(5)
	p.Write(p.Say("cutouts.holds"), Style{Size: 11, Bold: true}, list.CutTop(heading).Moved(2, -1))
	for i, cell := range list.Cells(max(1, listCols), max(1, listRows), 2)[:len(held)] {
		held[i].picture(p, cell.CutLeft(line).Fit(1, 1).Inset(1))
		cell.CutLeft(4)
		p.Write(fmt.Sprint(held[i].count, " ×"), Style{Size: 11, Bold: true}, cell.CutTop(cell.H*0.52))
		cell.CutRight(5)
		p.writeOnOneLine(p.Say(held[i].name), Style{Size: 9}, cell)
	}
	cols := 2
	if column {
		cols = 1
	}
	for i, cell := range at.Cells(cols, (len(steps)+cols-1)/cols, 4)[:len(steps)] {
		if i == len(steps)-1 { // an odd one has its row to itself
			cell.W = at.X + at.W - cell.X
		}
		p.step(i+1, steps[i], cell)
	}
}

// step sets the words beside the diagram, or under it in a column.
func (p *Page) step(number int, s step, at rect) {
	p.Box(widgets.Box{Fill: white, Edge: Faint, Radius: 9, Line: 0.6}, at)
	at = at.Inset(3)
	badge, text := rect{X: at.X, Y: at.Y, W: 13, H: 13}, Style{Size: 9.5}
	if at.H > at.W/2 {
		at = at.Inset(4)
		s.diagram(p, at.CutTop(at.H*0.45).Fit(1, 1))
		text.Centred = true
	} else {
		at.CutLeft(11)
		s.diagram(p, at.CutLeft(min(at.H, 42)).Fit(1, 1))
		at.CutLeft(5)
		at.CutRight(2)
	}
	p.Badge(strconv.Itoa(number), true, badge)
	p.Write(p.Say(s.says), text, at)
}
