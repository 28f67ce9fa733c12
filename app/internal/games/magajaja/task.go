package magajaja

import (
	"strconv"

	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// How many widths high a task card stands, with its crest and without.
const taskHeight, wishHeight = 1.16, 0.7

// task is a task card: a homeland's crest over the two eggs that it wants. With its deck used up, it wants none.
type task struct {
	land  magajaja.Homeland
	wants magajaja.Task
}

// Draw makes it a sketch.
func (t task) Draw(f *widgets.Frame) {
	top, board := taskParts(f.Bounds)
	f.Put(widgets.Sketched{Sketch: wish(t)}, board)
	f.Put(tokenLook(t.land), top)
}

// lying reports whether an area is so low that a task has its crest beside its eggs.
func lying(at widgets.Rect) bool { return at.W > 1.5*at.H }

// taskParts divides a task card between its crest and its wish.
func taskParts(at widgets.Rect) (top, board widgets.Rect) {
	if board = at; lying(at) {
		board.CutLeft(at.H * 0.86)
		return at.CutLeft(at.H), board.Centre().Around(board.W, at.H*0.92)
	}
	return at.At(0.5, 0.245).Around(at.H*0.49, at.H*0.49), board.CutBottom(at.H * wishHeight / taskHeight)
}

// wish is the eggs that a task wants, framed in its homeland's colour. It is on the card, and on the token's sign.
type wish task

// Draw makes it a sketch.
func (w wish) Draw(f *widgets.Frame) {
	rim := f.Bounds.H * 0.115
	f.Put(widgets.Box{Fill: liveries[w.land].colour, Edge: theme.Outline, Radius: rim * 2.2, Line: lineFor(f.Bounds.H)}, f.Bounds)
	f.Put(widgets.Box{Fill: theme.Cream, Radius: rim * 1.3}, f.Bounds.Inset(rim))
	for i, colour := range w.wants {
		if colour != "" {
			f.Put(eggLook(colour), wantedEgg(f.Bounds, i))
		}
	}
}

// wantedEgg is the place of one of a wish's two eggs.
func wantedEgg(board widgets.Rect, index int) widgets.Rect {
	cell := board.Inset(board.H*0.13).Cells(2, 1, 0)[index]
	size := min(cell.H, cell.W*1.3) // an egg is narrower than its picture
	return cell.Centre().Around(size, size)
}

func drawDeck(f *widgets.Frame, at widgets.Rect, land magajaja.Homeland, deck magajaja.Deck) {
	f.Put(taskCard(land, deck.Top), at)
	left, corner := strconv.Itoa(deck.Left), at.At(0.88, 0.3)
	if lying(at) {
		corner = at.At(0.08, 0.16)
	}
	f.Put(widgets.Badge{Text: left, Fill: theme.White, Ink: theme.Outline}, corner.Around(14+9*float32(len(left)), 23))
}
