package policy

import (
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/search"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
	"dinotable/game/internal/neural"
)

// Sheet is all that the net is told about one choice. Each move is scored from three parts of it.
type Sheet struct {
	Inputs   neural.Inputs
	Position Part
	Moves    []Line
}

// Part is a span of a sheet's inputs.
type Part struct{ From, To int32 }

// Line is one move's parts. Moves of the same soldier follow each other, and share the first.
type Line struct{ Mover, Move Part }

// Of returns a part's inputs.
func (s *Sheet) Of(part Part) neural.Inputs { return s.Inputs[part.From:part.To] }

// close makes a part of the inputs that were added since the last one.
func (s *Sheet) close(last *int32) Part {
	part := Part{*last, int32(len(s.Inputs))}
	*last = part.To
	return part
}

// Score gives each move a number. The net plays each in proportion to e to that number.
// If passes is not nil, it must have room for each move's.
func (s *Sheet) Score(net neural.Net, scores []float32, passes []neural.Pass) []float32 {
	var (
		mover neural.Row
		pass  = new(neural.Pass)
	)
	position := net.Sum(s.Of(s.Position))
	for i, line := range s.Moves {
		if i == 0 || line.Mover != s.Moves[i-1].Mover {
			mover = position
			net.Add(&mover, s.Of(line.Mover))
		}
		if passes != nil {
			pass = &passes[i]
		}
		sum := mover
		net.Add(&sum, s.Of(line.Move))
		net.Finish(&sum, pass)
		scores = append(scores, pass.Out[0])
	}
	return scores
}

// Clerk fills in one sheet after another. The zero value is ready.
type Clerk struct {
	survey survey
	sheet  Sheet
}

// Describe returns the sheet for the options of a glance, which holds until the next call.
func (c *Clerk) Describe(view *classic.View, picture *belief.Picture, prices *worth.Prices, options []search.Option) *Sheet {
	s, sheet := &c.survey, &c.sheet
	s.take(view, picture, prices)
	best := search.BestGlance(options)
	var (
		last int32
		line Line
		m    mover
		in   = &sheet.Inputs
	)
	sheet.Inputs, sheet.Moves = sheet.Inputs[:0], sheet.Moves[:0]
	s.describePosition(in, prices, best)
	s.describeProgress(in)
	sheet.Position = sheet.close(&last)
	for _, o := range options {
		if soldier := s.At(o.Move.From); soldier != m.Piece {
			m = s.newMover(soldier)
			s.describeMover(in, soldier, prices)
			line.Mover = sheet.close(&last)
		}
		in.Gauge(inGlance, o.Glance/grain)
		in.Gauge(inBehind, (best-o.Glance)/grain)
		if s.enemies.And(core.Only(o.Move.To)).Any() {
			s.describeAttack(in, m.Piece, o.Move)
		} else {
			s.describeStep(in, &m, o.Move)
		}
		line.Move = sheet.close(&last)
		sheet.Moves = append(sheet.Moves, line)
	}
	return sheet
}
