package quest

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/widgets"
)

func (*board) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := sceneOf(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case quest.Rolled:
			cues = append(cues, rollCues(sceneOf(after), event)...)
		case quest.Turned:
			cues = append(cues, look{event, s, sceneOf(after)}.cues()...)
		case junior.Picked:
			cues = append(cues, s.PickCues(event)...)
			s.Eggs[event.By.Opponent()][event.Volcano] = junior.NoEgg
			if event.Egg == junior.Meteorite {
				s.Moment = s.Feeling(event.By, assets.Sulk)
				meteor := s.MeteorCue(func(l common.Layout) widgets.Point { return l.Half(event.By.Opponent()) })
				if viewOf(before.View).Rules.Meteorite == quest.Gentle {
					meteor.Caption = before.Say("junior.quest.gentle")
				}
				cues = append(cues, meteor)
			}
		case quest.Returned:
			cues = append(cues, returnCue(s, sceneOf(after.Feeling(event.Owner.Opponent(), assets.Sulk).Feeling(event.Owner, assets.Cheer)), event))
		case quest.Swapped:
			cues = append(cues, table.Cue{Length: table.Millis(1), Sound: sound.Step, Draw: func(f *widgets.Frame, _ float32) { s.DrawAll(f) }})
		}
	}
	return cues
}

// rollCues throws the die across the table. It lands large in the middle, and then goes to its place.
func rollCues(s common.Scene, rolled quest.Rolled) []table.Cue {
	var faces []widgets.Die
	for i := range junior.Species(7) {
		faces = append(faces, common.Die(1+(rolled.Face-1+i*5)%6))
	}
	var caption string // a person is prompted instead
	if !s.Players[s.Status.Turn].Person() {
		caption = s.SayToMover("junior.quest.seeks", common.DinosaurArg(rolled.Face))
	}
	landing := func(f *widgets.Frame, l common.Layout) widgets.Rect {
		return widgets.Point{X: f.Bounds.Centre().X, Y: l.Board.Centre().Y}.Around(330, 330)
	}
	die := common.Die(rolled.Face)
	return []table.Cue{
		{Length: table.Millis(1100), Sound: sound.Roll, Draw: func(f *widgets.Frame, t float32) {
			l := s.DrawAll(f)
			from, to := l.Face(s.Status.Turn), landing(f, l)
			ground := from.Toward(to, 1-(1-t)*(1-t))
			f.Warp(table.Shadow, widgets.Point{X: 260, Y: 70}, ground.At(0.5, 0.88).Around(ground.W*0.8, ground.H*0.2), 1)
			f.Tumble(faces, from, to, t)
		}},
		{Length: table.Millis(750), Caption: caption, Hasty: true, Voice: sound.VoiceOf(die.Face), Draw: func(f *widgets.Frame, t float32) {
			at := landing(f, s.DrawAll(f))
			f.Warp(table.Sun, at.Scaled(1.3).Size(), at.Scaled(1.3*widgets.Pop(widgets.Span(t, 0, 0.35))), 1)
			roaring := die
			roaring.Face = die.Face.In(assets.Cheer)
			f.Put(roaring, at)
		}},
		{Length: table.Millis(300), Draw: func(f *widgets.Frame, t float32) {
			l := s.DrawAll(f)
			f.Warp(die, landing(f, l).Size(), landing(f, l).Toward(diePlace(l), widgets.Ease(t)), 1)
		}},
	}
}

// returnCue has the dinosaurs run from their finder back to their squares, and hide again.
func returnCue(before, after common.Scene, returned quest.Returned) table.Cue {
	return table.Cue{
		Length: table.Millis(2000), Still: 1, Sound: sound.Trot, Caption: after.Say("junior.quest.returned"),
		Draw: func(f *widgets.Frame, t float32) {
			squares := after.Draw(f)
			squares.Draw(f, returned.Squares...)
			herd := before.Tray(before.LayOut(f), returned.Owner, junior.Parasaurolophus)
			for i, at := range returned.Squares {
				start := 0.5 * float32(i) / float32(len(returned.Squares))
				run := widgets.Span(t, start, start+0.5)
				piece, _ := squares.Piece(at)
				if run < 1 {
					piece.Mood = assets.Fierce
				}
				f.Warp(piece, squares.Place(at).Size(), table.Trot(herd, squares.Place(at), run), 1)
			}
		},
	}
}
