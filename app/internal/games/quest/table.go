package quest

import (
	"slices"

	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// board is the table of the memory game.
type board struct {
	common.Jungle
	swapping *game.Square
}

// dieStrip has room for the die, and for a piece on each side of it.
const dieStrip = 330

func diePlace(l common.Layout) widgets.Rect {
	size := min(132*widgets.DieMargin, l.Strip.W+14)
	return l.Strip.Centre().Around(size, size)
}

func besideDie(l common.Layout, player game.Seat) widgets.Rect {
	at, aside := l.Strip.Centre().Around(84, 84), 122*float32(2*player-1)
	if l.Upright {
		return at.Moved(0, -aside)
	}
	return at.Moved(aside, 0)
}

func sceneOf(m table.Moment) common.Scene {
	view := viewOf(m.View)
	var remembered []game.Square
	for _, player := range common.Sides {
		if m.Players[player].Person() && m.Players[player].Help == record.LastThree {
			remembered = append(remembered, view.Recall(player.Opponent(), 3)...)
		}
	}
	s := common.Scene{Moment: m, Table: view.Table, Lost: view.Lost, Middle: dieStrip}
	s.FaceUp = func(at game.Square) bool {
		piece := view.Board.At(at)
		helped := m.Players[piece.Side.Opponent()]
		return m.Viewer == game.Referee || slices.Contains(remembered, at) ||
			(piece.Seen && helped.Person() && helped.Help == record.AllSeen) ||
			(m.Viewer == piece.Side && (m.Studying || slices.Contains(view.Returned, at)))
	}
	for _, side := range common.Sides {
		for _, volcano := range s.Eggs[side].Remaining() {
			if m.Viewer != game.Referee {
				s.Eggs[side][volcano] = junior.HiddenEgg
			}
		}
	}
	s.Extras = func(s common.Scene, f *widgets.Frame, l common.Layout) {
		s.DrawTrails(f, l)
		for player, species := range view.Turned {
			// A match is in its finder's herd. Once the die is cast, a miss beside it would look like a match.
			recent := view.Recall(game.Seat(player).Opponent(), 1)
			missed := len(recent) > 0 && view.Board.At(recent[0]).Species == species
			if species != junior.None && missed && view.Phase == quest.Rolling {
				drawLastSeen(f, common.Dinosaur(game.Seat(player).Opponent(), species), besideDie(l, game.Seat(player)))
			}
		}
		if !view.Over() {
			l.DrawCrossing(f, view.Turn.Opponent())
		}
	}
	return s
}

// drawLastSeen has a dinosaur look out from behind its plant, so that it is not taken for one that has been won.
func drawLastSeen(f *widgets.Frame, piece widgets.Piece, at widgets.Rect) {
	f.Put(widgets.Picture{Name: piece.Face, Mirror: piece.Mirror}, at.Moved(0, -at.H*0.16))
	f.Put(piece.Back(), at.Scaled(0.62).Moved(0, at.H*0.26))
}

func (b *board) Draw(f *widgets.Frame, m table.Moment) {
	view, s := viewOf(m.View), sceneOf(m)
	squares, l := s.DrawAlive(f), s.LayOut(f)
	var reach []game.Square
	if view.Phase == quest.Turning && m.Input != nil {
		reach = view.Exposed
	}
	squares.Draw(f, reach...)
	squares.DrawOffered(f, reach)
	if !view.Over() && (view.Phase == quest.Rolling || view.Phase == quest.Turning) {
		at := diePlace(l)
		if view.Phase == quest.Rolling && m.Input != nil {
			f.Put(table.Sun, at.Scaled(1.14))
			at = f.Lifted("die", at)
		}
		f.Put(common.Die(view.Die), at)
	}
	switch {
	case m.Input == nil:
	case view.Phase == quest.Rearranging:
		b.addSwapSpots(f, m, squares, l)
	default:
		addTurnSpots(f, s, squares, l)
	}
}

func addTurnSpots(f *widgets.Frame, s common.Scene, squares table.Board, l common.Layout) {
	view := viewOf(s.View)
	wanted := suggestion(s, view)
	for at := range squares.Grid.Squares() {
		if view.Board.At(at).Empty() {
			continue
		}
		lit := view.Phase == quest.Turning && slices.Contains(view.Exposed, at)
		f.Add(widgets.Spot{
			Name: table.SpotOf(at), Says: s.Says(at), Area: squares.Place(at).Inset(-1), Wanted: lit && at == wanted,
			Press: func() { s.Input.Act(quest.TurnOver(at)) },
		})
	}
	s.AddEggSpots(f, view.Turn.Opponent(), view.Phase == quest.Picking, func(volcano junior.Volcano) { s.Input.Act(volcano.Action()) })
	if view.Phase != quest.Picking {
		f.Add(widgets.Spot{Name: "die", Says: s.Say("junior.name.die"), Area: diePlace(l), Wanted: view.Phase == quest.Rolling, Press: func() { s.Input.Act(quest.Roll) }})
	}
}

// suggestion is where the hand points: at a match that is face up, or else at
// one face-down piece after another. It goes by what the screen shows.
func suggestion(s common.Scene, view quest.View) game.Square {
	var faceDown []game.Square
	for _, at := range view.Exposed {
		if !s.FaceUp(at) {
			faceDown = append(faceDown, at)
		} else if view.Board.At(at).Species == view.Die {
			return at
		}
	}
	if len(faceDown) == 0 {
		faceDown = append(view.Exposed, game.Square{})[:max(1, len(view.Exposed))]
	}
	return faceDown[view.Turns/2%len(faceDown)]
}

func (b *board) addSwapSpots(f *widgets.Frame, m table.Moment, squares table.Board, l common.Layout) {
	for _, at := range viewOf(m.View).Returned {
		colour := theme.Sun
		if b.swapping != nil && *b.swapping == at {
			colour = theme.White
		}
		squares.Ring(f, at, colour)
		choose := func() {
			if b.swapping != nil && *b.swapping != at {
				m.Input.Act(quest.Swap(*b.swapping, at))
				return
			}
			b.swapping = &at
			m.Input.Play(sound.Click)
		}
		f.Add(widgets.Spot{Name: table.SpotOf(at), Says: squares.Says(at), Area: squares.Place(at), Drags: true, Press: choose, Drop: choose})
	}
	f.Button(widgets.Button{
		Name: "done", Icon: "ui-play", Text: m.Say("junior.quest.done"), Tone: widgets.Onward, Wanted: true, Press: func() { m.Input.Act(quest.Done) },
	}, diePlace(l).Scaled(0.85))
}

func (*board) Prompt(m table.Moment) string {
	switch view := viewOf(m.View); view.Phase {
	case quest.Rolling:
		return m.SayToMover("junior.quest.roll")
	case quest.Turning:
		return m.SayToMover("junior.quest.find", common.DinosaurArg(view.Die))
	case quest.Picking:
		return m.SayToMover("junior.quest.pick")
	default:
		return m.SayToMover("junior.quest.rearrange")
	}
}

func (*board) WhyOver(game.Status) words.Key { return "junior.end.stolen_egg" }

// Presses lists the spots of an action. Most are named as the action is.
func (*board) Presses(action game.Action) []widgets.SpotName {
	switch parts := action.Words(); {
	case action == quest.Roll:
		return table.SpotsNamed("die")
	case parts[0] == "swap":
		return table.SpotsNamed(parts[1:]...)
	}
	return table.SpotsNamed(string(action))
}

func (*board) Secret(public game.View) bool {
	return viewOf(public).Phase == quest.Rearranging
}

func (b *board) Reset() { b.swapping = nil }

// Standing is how many pieces each player has removed.
func (*board) Standing(public game.View) []int {
	lost := viewOf(public).Lost
	return []int{len(lost[junior.Purple]), len(lost[junior.Orange])}
}
