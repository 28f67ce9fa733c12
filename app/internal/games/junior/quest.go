package junior

import (
	"slices"

	"dinotable/app/internal/look"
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

// Quest is the table of the memory game.
type Quest struct {
	places
	swapping *game.Square
}

const dieStrip = 370

func (l layout) die() widgets.Rect {
	const size = 132 * widgets.DieMargin
	return l.strip.Centre().Around(size, size)
}

func (l layout) besideDie(player game.Seat) widgets.Rect {
	return l.strip.Centre().Around(84, 100).Moved(130*float32(2*player-1), 0)
}

func questView(view game.View) quest.View { return view.(quest.View) } //nolint:forcetypeassert // a table gets its own game's view

func questScene(m table.Moment) scene {
	view := questView(m.View)
	var remembered []game.Square
	for _, player := range sides {
		if m.Players[player].Person() && m.Players[player].Help == record.LastThree {
			remembered = append(remembered, view.Recall(player.Opponent(), 3)...)
		}
	}
	s := scene{Moment: m, Table: view.Table, lost: view.Lost, middle: dieStrip}
	s.faceUp = func(at game.Square) bool {
		piece := view.Board.At(at)
		helped := m.Players[piece.Side.Opponent()]
		return m.Viewer == game.Referee || slices.Contains(remembered, at) ||
			(piece.Seen && helped.Person() && helped.Help == record.AllSeen) ||
			(m.Viewer == piece.Side && (m.Studying || slices.Contains(view.Returned, at)))
	}
	for _, side := range sides {
		for _, volcano := range s.Eggs[side].Remaining() {
			if m.Viewer != game.Referee {
				s.Eggs[side][volcano] = junior.HiddenEgg
			}
		}
	}
	s.extras = func(f *widgets.Frame, l layout) {
		for player, species := range view.Turned {
			// Once the die is cast, another player's piece beside it would look like a match.
			if species != junior.None && view.Phase != quest.Turning {
				f.Put(look.Dinosaur(game.Seat(player).Opponent(), species), l.besideDie(game.Seat(player)))
			}
		}
		if !view.Over() {
			drawWayToEggs(f, l, view.Turn)
		}
	}
	return s
}

// drawWayToEggs points from the stream to the eggs that a player is digging for.
func drawWayToEggs(f *widgets.Frame, l layout, player game.Seat) {
	arrow := widgets.Picture{Name: "ui-next", Mirror: player == junior.Purple}
	for col := range int8(junior.Cols) {
		f.Put(arrow, l.place(game.Square{Col: col, Row: junior.Rows / 2}).Centre().Around(40, 40).Moved(float32(col%2*6-3), -2))
	}
}

// Draw lays out the table.
func (q *Quest) Draw(f *widgets.Frame, m table.Moment) {
	view, s := questView(m.View), questScene(m)
	if view.Phase == quest.Turning && m.Input != nil {
		s.lit = view.Exposed
	}
	board, l := s.draw(f), layOut(f, dieStrip)
	board.Draw(f)
	if !view.Over() && (view.Phase == quest.Rolling || view.Phase == quest.Turning) {
		if view.Phase == quest.Rolling && m.Input != nil {
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: 36}, l.die().Scaled(0.91))
		}
		f.Put(look.Die(view.Die), l.die())
	}
	switch {
	case m.Input == nil:
	case view.Phase == quest.Rearranging:
		q.addSwapSpots(f, m, board, l)
	default:
		addTurnSpots(f, s, board, l)
	}
}

func addTurnSpots(f *widgets.Frame, s scene, board table.Board, l layout) {
	view := questView(s.View)
	wanted := suggestion(s, view)
	for at := range board.Grid.Squares() {
		if view.Board.At(at).Empty() {
			continue
		}
		lit := view.Phase == quest.Turning && slices.Contains(view.Exposed, at)
		if lit {
			board.Ring(f, at, theme.White)
		}
		f.Add(widgets.Spot{
			Name: table.SpotOf(at), Area: board.Place(at).Inset(-2), Wanted: lit && at == wanted,
			Press: func() { s.Input.Act(quest.TurnOver(at)) },
		})
	}
	s.addEggSpots(f, view.Turn.Opponent(), view.Phase == quest.Picking, func(volcano junior.Volcano) { s.Input.Act(volcano.Action()) })
	if view.Phase != quest.Picking {
		f.Add(widgets.Spot{Name: "die", Area: l.die(), Wanted: view.Phase == quest.Rolling, Press: func() { s.Input.Act(quest.Roll) }})
	}
}

// suggestion is where the hand points: at a match that is face up, or else at
// one face-down piece after another. It goes by what the screen shows.
func suggestion(s scene, view quest.View) game.Square {
	var faceDown []game.Square
	for _, at := range view.Exposed {
		if !s.faceUp(at) {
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

func (q *Quest) addSwapSpots(f *widgets.Frame, m table.Moment, board table.Board, l layout) {
	for _, at := range questView(m.View).Returned {
		colour := theme.Sun
		if q.swapping != nil && *q.swapping == at {
			colour = theme.White
		}
		board.Ring(f, at, colour)
		choose := func() {
			if q.swapping != nil && *q.swapping != at {
				m.Input.Act(quest.Swap(*q.swapping, at))
				return
			}
			q.swapping = &at
			m.Input.Play(sound.Click)
		}
		f.Add(widgets.Spot{Name: table.SpotOf(at), Area: board.Place(at), Drags: true, Press: choose, Drop: choose})
	}
	f.Button(widgets.Button{
		Name: "done", Icon: "ui-play", Text: m.Say("valley.quest.done"), Tone: widgets.Onward, Wanted: true, Press: func() { m.Input.Act(quest.Done) },
	}, l.die().Scaled(0.85))
}

// Prompt says what to do.
func (*Quest) Prompt(m table.Moment) string {
	switch view := questView(m.View); view.Phase {
	case quest.Rolling:
		return m.SayToMover("valley.quest.roll")
	case quest.Turning:
		return m.SayToMover("valley.quest.find", dinosaur(view.Die))
	case quest.Picking:
		return m.SayToMover("valley.quest.pick")
	default:
		return m.SayToMover("valley.quest.rearrange")
	}
}

// WhyOver says why the game is over.
func (*Quest) WhyOver(game.Status) words.Key { return "valley.end.stolen_egg" }

// Presses lists the spots of an action. Most are named as the action is.
func (*Quest) Presses(action game.Action) []widgets.SpotName {
	switch parts := action.Words(); {
	case action == quest.Roll:
		return table.SpotsNamed("die")
	case parts[0] == "swap":
		return table.SpotsNamed(parts[1:]...)
	}
	return table.SpotsNamed(string(action))
}

// Secret is true only while an owner rearranges returned pieces.
func (*Quest) Secret(public game.View) bool {
	return questView(public).Phase == quest.Rearranging
}

// Reset drops a half-made swap.
func (q *Quest) Reset() { q.swapping = nil }

// Standing is how many pieces each player has removed.
func (*Quest) Standing(public game.View) []int {
	lost := questView(public).Lost
	return []int{len(lost[junior.Purple]), len(lost[junior.Orange])}
}
