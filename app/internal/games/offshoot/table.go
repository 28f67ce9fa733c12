package offshoot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// board is the table of an offshoot.
type board struct {
	table.Mover
	flavour Flavour
	tool    skirmish.Verb
	pencil  regiment.Pencil
}

func (b *board) Reset() { *b = board{flavour: b.flavour} }

// Secret is always true: each side knows its own pieces.
func (*board) Secret(game.View) bool { return true }

func (b *board) Draw(f *widgets.Frame, m table.Moment) {
	s := sceneOf(m, b.flavour)
	from, picked := b.Picked()
	if picked && m.Input != nil {
		s.about = s.Shown(s.Field.Board.At(from)).Power
		if s.about.Home() != skirmish.Outside { // one note serves them all
			s.about = skirmish.ForestHome
		}
	}
	l := s.layOut(f)
	squares := s.drawIn(f, l)
	last, moved := s.lastMove()
	if moved {
		s.drawTrail(f, squares, last)
	}
	var turn Turn
	if m.Input == nil {
		squares.Draw(f)
	} else {
		turn = b.flavour.Turn(s)
		choices := b.choices(s, turn)
		if gate := s.Field.Gate(); picked && s.Field.Ground(gate) == skirmish.Ring && slices.Contains(choices.Moves, game.Move{From: from, To: gate}) {
			l.outlineRing(f, theme.Sun)
		}
		b.Mover.Draw(f, squares, choices)
		widenRing(f, s, l)
	}
	if !picked { // with a piece in hand, the same picture marks whom it can attack
		last.DrawBattle(f, squares)
	}
	b.drawDesk(f, s, l, turn)
	if l.notes.W == 0 && s.about != skirmish.NoPower {
		s.drawLoneNote(f, l.cards[faceoff.Rival(l.ground.near)])
	}
	if b.tool == skirmish.Recruit && m.Input != nil {
		b.drawRecruits(f, s, l.board)
	}
	if at, aimed := b.pencil.Aimed(); aimed && s.mayGuess(turn) {
		b.drawPicker(f, s, l, at)
	}
}

// widenRing lets all eight of its squares be pressed.
func widenRing(f *widgets.Frame, s Scene, l *layout) {
	gate, found := f.Spot(table.SpotOf(s.Field.Gate()))
	for at := range s.Field.Squares() {
		if found && s.Field.Ground(at) == skirmish.Ring && at != s.Field.Gate() {
			f.Add(widgets.Spot{Name: table.SpotOf(at), Area: l.ground.area(l.board, at), Press: gate.Press, Drop: gate.Drop, Unseen: true})
		}
	}
}

func (s Scene) lastMove() (last regiment.LastMove, found bool) {
	for _, event := range regiment.History(s.Moment) {
		switch event := event.(type) {
		case skirmish.Moved:
			return regiment.LastMove{Move: event.Move, By: event.Piece.Side}, true
		case skirmish.Fought:
			return regiment.LastMove{Move: event.Move, By: event.Attacker.Side, Fought: true}, true
		}
	}
	return last, false
}

// drawTrail marks both ends of a move that is not straight on the screen.
func (s Scene) drawTrail(f *widgets.Frame, squares table.Board, last regiment.LastMove) {
	from, to := squares.Place(last.From), squares.Place(last.To)
	if from.X == to.X || from.Y == to.Y {
		last.DrawTrail(f, squares)
		return
	}
	for _, at := range []widgets.Rect{from, to} {
		f.Put(regiment.Lane(at.W), at.Inset(-4))
	}
	f.Arrow(from, from.Toward(to, 0.8), regiment.Team(last.By).Colour)
}

// Prompt says what to do. It never names a piece: it is spoken aloud.
func (b *board) Prompt(m table.Moment) string {
	_, picked := b.Picked()
	switch turn := b.flavour.Turn(sceneOf(m, b.flavour)); {
	case turn.Prompt != "":
		return m.SayToMover(turn.Prompt)
	case b.pencil != regiment.Pencil{}:
		return b.pencil.Prompt(m)
	case b.tool != skirmish.Go && picked:
		return m.SayToMover(words.Key("offshoot.aim." + b.tool))
	case b.tool != skirmish.Go:
		return m.SayToMover(words.Key("offshoot.choose." + b.tool))
	case picked:
		return m.SayToMover("table.move.whither")
	}
	return m.SayToMover("classic.prompt.choose")
}

func (b *board) WhyOver(status game.Status) words.Key {
	return cmp.Or(b.flavour.WhyOver(status), regiment.WhyOver(status))
}

// castleSpots are the squares that stand for the castle's spaces.
var castleSpots = strings.NewReplacer(skirmish.Ring.String(), "g6", skirmish.Tower.String(), "g7")

func (b *board) Presses(action game.Action) []widgets.SpotName {
	parts := action.Words()
	switch {
	case parts[0] == string(skirmish.Recruit):
		return table.SpotsNamed(parts[0], string(action.Tidy()))
	case !strings.Contains(parts[len(parts)-1], "-"):
		return table.SpotsNamed(parts...)
	}
	return append(table.SpotsNamed(parts[:len(parts)-1]...), table.SquaresOf(game.Action(castleSpots.Replace(string(action.Tidy()))))...)
}

// Trace leaves out where Vision looked.
func (*board) Trace(_ game.Seat, action game.Action) []widgets.SpotName {
	squares := table.SquaresOf(game.Action(castleSpots.Replace(string(action.Tidy()))))
	if action.Words()[0] == string(skirmish.See) {
		return squares[:min(1, len(squares))]
	}
	return squares
}

// Describe leaves that out too.
func (b *board) Describe(w words.Language, action game.Action) string {
	if parts := action.Words(); parts[0] == string(skirmish.See) {
		from, _, _ := strings.Cut(parts[1], "-")
		return w.Say("offshoot.action.see_somewhere", words.Text("From", from))
	}
	return b.DescribeOwn(w, action)
}

func (b *board) DescribeOwn(w words.Language, action game.Action) string {
	parts := action.Words()
	for rank := skirmish.Spy; rank < skirmish.Ranks && parts[0] == string(skirmish.Recruit); rank++ {
		if strings.EqualFold(parts[len(parts)-1], rank.Code()) {
			return w.Say("offshoot.action.recruit", words.Thing("Piece", b.flavour.Noun(rank)))
		}
	}
	from, to, aimed := strings.Cut(parts[len(parts)-1], "-")
	if !aimed {
		return table.Describe(w, action)
	}
	start, end := words.Text("From", SpaceName(w, from)), words.Text("To", SpaceName(w, to))
	if len(parts) == 1 {
		return w.Say("study.action.move", start, end)
	}
	return w.Say(words.Key("offshoot.action."+parts[0]), start, end)
}

func (b *board) Places(f *widgets.Frame, m table.Moment) []table.Place {
	s := sceneOf(m, b.flavour)
	return s.squares(s.layOut(f)).Places()
}

// Standing is the strength that each side has left. A piece lost unseen counts as a middling soldier, and so does a Cannon.
func (b *board) Standing(public game.View) []int {
	view := ViewOf(public)
	strength := make([]int, view.Seats)
	for side := range strength {
		lost := losses(b.flavour, view, game.Seat(side))
		for rank := range skirmish.Ranks {
			worth := rank
			if rank >= skirmish.Unknown {
				worth = skirmish.Sergeant
			}
			if worth.Mobile() {
				strength[side] += int(worth) * int(view.Army[rank]-lost[rank])
			}
		}
	}
	return strength
}

func (b *board) Faults(mover game.Seat, numbering settings.Numbering) guide.Faults {
	own, other := b.flavour.Look(mover, Hidden, numbering), b.flavour.Look(faceoff.Rival(mover), Hidden, numbering)
	faults := regiment.Faults(own, other)
	faults[march.RuleStraight.Variant("far")] = guide.Strip{own, guide.Then, guide.Barred(guide.EmptySquare)}
	maps.Copy(faults, b.flavour.Faults(mover, numbering))
	return faults
}
