package belief

import (
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// Layout is the inputs of the net that reads conduct.
var Layout neural.Layout

const ranks = int(classic.Unknown)

// Of the side. Most have a table for large armies and one for small.
var (
	inTurns   = Layout.Block(18, 2)
	inSetOut  = Layout.Block(11, 2)
	inHidden  = Layout.Block(11, 2)
	inLeft    = Layout.Block(ranks, 3)
	inFacing  = Layout.Block(ranks, 3) // what the other side has: none, a hidden one, or only seen ones
	inFinding = Layout.Block(int(findings), 4)
)

// Of the piece.
var (
	inPrior   = Layout.Block(ranks, 2)
	inSteps   = Layout.Block(13, 2)
	inOrder   = Layout.Block(10, 2)
	inRested  = Layout.Block(16, 2)
	inDeepest = Layout.Block(classic.Size, 2)
	inDepth   = Layout.Block(classic.Size, 2)
	inIdled   = Layout.Block(16, 2)
	inPassed  = Layout.Block(9, 2)
	inDared   = Layout.Block(ranks, 3)
	inDeed    = Layout.Block(int(signs), int(looks), 3) // once, more than once, often
)

// describeSide tells what holds for all of a side's hidden pieces.
func (h *History) describeSide(in neural.Inputs, of game.Seat, left *classic.Army, hidden int) neural.Inputs {
	side, small := &h.Sides[of], neural.Bit(habit.Small(&h.rules.Army))
	in.Set(inTurns.At2(neural.Roughly(side.Turns), small))
	in.Set(inSetOut.At2(neural.Roughly(side.setOut), small))
	in.Set(inHidden.At2(neural.Roughly(hidden), small))
	facing, shown := h.rules.Army, classic.Army{}
	for _, piece := range h.Sides[of.Opponent()].army {
		if piece.shown != classic.Unknown {
			facing[piece.shown]--
			shown[piece.shown] += neural.Bit(h.board[piece.At] == piece)
		}
	}
	for rank := classic.Spy; rank < classic.Flag; rank++ {
		in.Set(inLeft.At2(int(rank), max(0, left[rank])))
		if facing[rank] > 0 {
			in.Set(inFacing.At2(int(rank), 1))
		} else {
			in.Set(inFacing.At2(int(rank), 2*neural.Bit(shown[rank] > 0)))
		}
	}
	for finding, count := range side.record {
		in.Set(inFinding.At2(finding, count))
	}
	return in
}

func (h *History) describePiece(in neural.Inputs, p *Piece) neural.Inputs {
	side, small := &h.Sides[p.Side], neural.Bit(habit.Small(&h.rules.Army))
	for rank, odds := range p.prior {
		if odds > 0 {
			in.Put(inPrior.At2(rank, neural.Bit(p.Moved)), odds)
		}
	}
	in.Set(inSteps.At2(neural.Roughly(p.Steps), small))
	in.Set(inDepth.At2(classic.Depth(p.Side, p.At.Place()), neural.Bit(p.Moved)))
	in.Set(inIdled.At2(neural.Roughly(p.idled), neural.Bit(p.Moved)))
	in.Set(inPassed.At2(neural.Roughly(p.passed), small))
	if p.Moved {
		in.Set(inOrder.At2(neural.Roughly(p.order), small))
		in.Set(inRested.At2(neural.Roughly(side.Turns-p.lastTurn), small))
		in.Set(inDeepest.At2(p.deepest, small))
		in.Set(inDared.At2(int(p.Dared), side.record[bluffs]))
	}
	for _, d := range p.shows {
		const often = 5
		count := p.counts[d.sign][d.look]
		in.Set(inDeed.At3(int(d.sign), int(d.look), 0))
		if count > 1 {
			in.Set(inDeed.At3(int(d.sign), int(d.look), 1))
		}
		if count >= often {
			in.Set(inDeed.At3(int(d.sign), int(d.look), 2))
		}
	}
	return in
}
