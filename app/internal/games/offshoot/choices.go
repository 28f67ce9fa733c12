package offshoot

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// choices lights what the player on turn can do with the tool in hand.
func (b *board) choices(s Scene, turn Turn) table.Choices {
	field, side := s.Field, s.Field.Turn
	c := table.Choices{
		Side: side, Input: s.Input, Words: s.Settings.Words, Offer: b.tool.Aimed() && b.tool != skirmish.Go || turn.Only != nil,
		Action: func(move game.Move) game.Action { return field.Write(skirmish.Deed{Verb: b.tool, Move: move}) },
		Ahead:  func(move game.Move) int { return ahead(field, move) },
	}
	if i := slices.IndexFunc(turn.Tools, func(tool Tool) bool { return tool.Verb == b.tool }); i >= 0 && b.tool.Aimed() {
		c.Sign, c.Moves = turn.Tools[i].Icon, s.aims(turn.Tools[i])
	} else if b.tool == skirmish.Go {
		c.Barred, c.Moves = field.Barred, s.moves(turn)
	}
	c.Intercept = func(at game.Square) bool { // a friend is handed a flag, where it would be picked up
		from, picked := b.Picked()
		move := game.Move{From: from, To: at}
		handed := picked && b.tool == skirmish.Hand && slices.Contains(c.Moves, move)
		if handed {
			s.Input.Act(c.Action(move))
		}
		return handed || b.pencilAt(s, turn, at)
	}
	return c
}

// ahead is higher for a step towards the middle of the board.
func ahead(field *skirmish.View, move game.Move) int {
	middle := game.Square{Col: field.Cols / 2, Row: field.Rows / 2}
	return move.From.Distance(middle) - 2*move.To.Distance(middle) - move.From.Distance(move.To)
}

// BlindSteps lists each single step of the side on turn that an onlooker cannot rule out. It knows no ranks, so it betrays none.
func BlindSteps(field *skirmish.View) (steps []game.Move) {
	for from := range field.Pieces(field.Turn) {
		for to := range field.Steps(from) {
			target := field.Board.At(to)
			shut := field.Ground(to) == skirmish.Tower && (!field.Tokens.At(from).Has(field.Turn) || !field.HasKey(field.Turn))
			if !shut && (target.Empty() || field.Hostile(field.Turn, target)) {
				steps = append(steps, game.Move{From: from, To: to})
			}
		}
	}
	return steps
}

// moves lists where the player on turn could go, as far as the screen may tell.
func (s Scene) moves(turn Turn) []game.Move {
	if s.Own != nil {
		return MovesOf(ViewOf(s.Own), skirmish.Go)
	}
	return slices.DeleteFunc(BlindSteps(s.Field), func(move game.Move) bool {
		return turn.Only != nil && (move.From != *turn.Only || s.Field.Board.At(move.To).Empty())
	})
}

// aims lists where a tool could be used, as far as the screen may tell.
func (s Scene) aims(tool Tool) (moves []game.Move) {
	if s.Own != nil {
		return MovesOf(ViewOf(s.Own), tool.Verb)
	}
	field := s.Field
	for from := range field.Pieces(field.Turn) {
		for side := range game.Seat(field.Seats) {
			for to := range field.Pieces(side) {
				if move := (game.Move{From: from, To: to}); tool.Fits(move) {
					moves = append(moves, move)
				}
			}
		}
	}
	return moves
}

// MovesOf lists the squares of a seat's choices with one verb.
func MovesOf(own *skirmish.View, verb skirmish.Verb) (moves []game.Move) {
	for _, deed := range own.Deeds {
		if deed.Verb == verb && verb.Aimed() {
			moves = append(moves, deed.Move)
		}
	}
	return moves
}

// drawDesk draws the tools of the player on turn, then Peek, the pencil and giving up.
func (b *board) drawDesk(f *widgets.Frame, s Scene, l *layout, turn Turn) {
	var tools, rest []widgets.Button
	for _, tool := range turn.Tools {
		tools = append(tools, b.button(s, tool))
	}
	if !s.Status.Over() {
		if peek, has := s.Peek(s.Status.Turn); has {
			rest = append(rest, peek)
		}
	}
	if s.mayGuess(turn) {
		rest = append(rest, b.pencil.Button(s.Moment, b.Reset))
	}
	if s.Input != nil && !s.Studying {
		rest = append(rest, regiment.GiveUp(s.Moment))
	}
	places := l.buttons(len(tools), len(rest))
	for i, button := range slices.Concat(tools, rest) {
		button.Small = places[i].W < 190
		regiment.DrawFitting(f, button, places[i], 150)
	}
}

func (b *board) button(s Scene, tool Tool) widgets.Button {
	name, held := widgets.SpotName(tool.Verb), b.tool == tool.Verb
	if tool.Verb == skirmish.Pass {
		return widgets.Button{Name: name, Icon: tool.Icon, Text: s.Say("classic.pass"), Tone: widgets.Onward, Press: func() { s.Input.Act(game.Action(tool.Verb)) }}
	}
	button := widgets.Option(name, tool.Icon, s.Say(words.Key("offshoot.tool."+tool.Verb)), held, func() {
		if b.Reset(); !held {
			b.tool = tool.Verb
		}
		s.Input.Play(sound.Click)
	})
	button.Says, button.Repeats = s.Say(words.Key("offshoot.about."+tool.Verb)), false
	if !held && (tool.Off || tool.Fits != nil && len(s.aims(tool)) == 0) {
		button.Press = nil
	}
	return button
}

// drawRecruits offers the fallen pieces that the screen may show. In a staged position some fell unseen, so none is named to a room.
func (b *board) drawRecruits(f *widgets.Frame, s Scene, over widgets.Rect) {
	const cell, across = 88, 5
	side := s.Field.Turn
	ranks := s.Field.Lost[side].Ranks()
	cols, rows := min(len(ranks), across), (len(ranks)+across-1)/across
	if cols == 0 {
		return
	}
	panel := over.Centre().Around(float32(cols*cell+24), float32(rows*cell+28))
	regiment.Cover(f, "no recruit", over, b.Reset)
	f.Panel(panel)
	for i, at := range panel.Inset(12).Moved(0, -2).Cells(cols, rows, 6)[:len(ranks)] {
		action := skirmish.Recruiting(ranks[i])
		name := widgets.SpotName(action)
		f.Put(b.flavour.Look(side, skirmish.Kind{Rank: ranks[i]}, s.Settings.Numbering), f.Lifted(name, at.Fit(1, 1)))
		says := s.Say("classic.says.rescue_hidden")
		if s.Alone {
			says = s.Say("classic.says.rescue", s.Piece(ranks[i]))
		}
		f.Add(widgets.Spot{Name: name, Says: says, Area: at, Wanted: i == 0, Press: func() { s.Input.Act(action) }})
	}
}
