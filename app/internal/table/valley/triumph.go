package valley

import (
	"slices"

	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Triumph is the table of the Junior battle game.
type Triumph struct {
	places
	table.Mover
}

const seatGap = 24

func triumphView(view game.View) triumph.View { return view.(triumph.View) } //nolint:forcetypeassert // a table gets its own game's view

func triumphScene(m table.Moment) scene {
	view := triumphView(m.View)
	return scene{Moment: m, Table: view.Table, lost: view.Lost, middle: seatGap, battles: true, faceUp: func(at game.Square) bool {
		owner := view.Board.At(at).Side
		return m.Viewer.Sees(owner) || m.Recalls(owner) && view.Board.At(at).Seen
	}}
}

// Draw lays out the table.
func (t *Triumph) Draw(f *widgets.Frame, m table.Moment) {
	view, s := triumphView(m.View), triumphScene(m)
	board := s.draw(f)
	board.MarkLast(f, view.Last)
	if m.Input == nil {
		board.Draw(f)
		return
	}
	owner := view.Turn.Opponent()
	toGo := func(at game.Square) int { return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(owner)}) }
	choices := table.Choices{
		Side: view.Turn, Moves: board.Steps(view.Turn, nil), Barred: view.Barred, Shade: true, Input: m.Input,
		Ahead: func(move game.Move) int { return toGo(move.From) - 2*toGo(move.To) },
	}
	if m.Own != nil {
		choices.Moves = triumphView(m.Own).Moves
	}
	t.Mover.Draw(f, board, choices)

	pickers := pickers(view)
	s.addEggSpots(f, owner, len(pickers) > 0, func(volcano junior.Volcano) {
		picker, chosen := t.Picked()
		switch {
		case len(pickers) == 0:
			m.Input.Refuse(triumph.RuleBackRow, "First bring a dinosaur to the far row.")
		case chosen && slices.Contains(pickers, picker):
			m.Input.Act(triumph.Pick(picker, volcano))
		default:
			m.Input.Act(triumph.Pick(pickers[0], volcano))
		}
	})
}

// pickers lists the pieces of the player on turn that stand on the far row.
func pickers(view triumph.View) []game.Square {
	var squares []game.Square
	for col := range int8(junior.Cols) {
		at := game.Square{Col: col, Row: junior.BackRow(view.Turn.Opponent())}
		if piece := view.Board.At(at); piece.BelongsTo(view.Turn) && piece.Species != junior.Rock {
			squares = append(squares, at)
		}
	}
	return squares
}

// Prompt says what to do.
func (t *Triumph) Prompt(m table.Moment) string {
	if len(pickers(triumphView(m.View))) > 0 {
		return "pick an egg, or move."
	}
	if _, picked := t.Picked(); picked {
		return "where should it go?"
	}
	return "choose a dinosaur to move."
}

// Cues animates an action.
func (*Triumph) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := triumphScene(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case triumph.Moved:
			slide := table.Slide(s.draw, event.Move)
			if event.LastRepeat {
				slide.Caption = "That dinosaur may not step straight back next turn."
			}
			cues = append(cues, slide)
		case triumph.Fought:
			cues = append(cues, battle(s, triumphScene(after), event).Cues()...)
		case junior.Picked:
			cues = append(cues, s.pickCues(event)...)
			s.Eggs[event.By.Opponent()][event.Volcano] = junior.NoEgg
		case triumph.Struck:
			meteor := s.meteorCue(func(l layout) widgets.Point { return l.place(event.At).Centre() })
			meteor.Caption = "The meteorite takes the " + event.Species.String() + " with it."
			cues = append(cues, meteor)
		case triumph.Skipped:
			cues = append(cues, table.Cue{
				Length: table.Millis(1400), Still: 1, Sound: sound.Miss,
				Caption: after.Players[event.Side].Name + " cannot move, and skips a turn.",
				Draw: func(f *widgets.Frame, _ float32) {
					seat := triumphScene(after).drawAll(f).seat(event.Side)
					f.Put(widgets.Picture{Name: "ui-stop"}, seat.Centre().Around(110, 110))
				},
			})
		}
	}
	return cues
}

func battle(before, after scene, fought triumph.Fought) table.Battle {
	survivor, _ := after.piece(fought.To)
	species := [2]junior.Species{fought.Attacker, fought.Defender}
	fighter := func(side game.Seat, species junior.Species) table.Fighter {
		return table.Fighter{Side: side, Face: look.Dinosaur(side, species), After: survivor, Name: look.Capital(species.String())}
	}
	b := table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Scene: before.draw, Clash: table.Bump,
		Attacker: fighter(fought.By, fought.Attacker), Defender: fighter(fought.By.Opponent(), fought.Defender),
		Tray: func(f *widgets.Frame, i int) widgets.Rect {
			return before.tray(layOut(f, seatGap), fought.By^game.Seat(i), species[i])
		},
	}
	winner, loser := fought.Attacker, fought.Defender
	if fought.Outcome == game.DefenderWins {
		winner, loser = loser, winner
	}
	switch b.Verdict = "The " + winner.String() + " beats the " + loser.String() + "!"; {
	case fought.Outcome == game.BothFall:
		b.Clash, b.Verdict = table.Tie, "They are equally strong. Both leave!"
	case loser == junior.Rock:
		b.Clash, b.Verdict = table.Smash, "The Triceratops smashes the rock!"
	case winner == junior.Rock:
		b.Clash, b.Verdict = table.Bonk, "Ouch! The rock is too hard for the "+loser.String()+"."
	case winner < loser:
		b.Clash, b.Verdict = table.Swarm, "The Pterodactyls swarm the T. rex!"
	}
	return b
}

// Ending says why the game is over.
func (*Triumph) Ending(status game.Status) string {
	return map[game.Reason]string{
		junior.ReasonStolenEgg:   "The stolen egg is safe again.",
		triumph.ReasonStuck:      "The other side could not move.",
		triumph.ReasonBothStuck:  "Neither side can move.",
		triumph.ReasonQuietLimit: "There was no battle for too long.",
	}[status.Reason]
}

// Secret is always true: each side knows its own pieces.
func (*Triumph) Secret(game.View) bool { return true }

// Standing is how many pieces each side has left.
func (*Triumph) Standing(public game.View) []int { return piecesLeft(triumphView(public).Board) }
