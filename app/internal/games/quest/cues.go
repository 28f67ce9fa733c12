package quest

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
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
			cues = append(cues, turnCues(s, sceneOf(after), event)...)
		case junior.Picked:
			cues = append(cues, s.PickCues(event)...)
			s.Eggs[event.By.Opponent()][event.Volcano] = junior.NoEgg
			if event.Egg == junior.Meteorite {
				meteor := s.MeteorCue(func(l common.Layout) widgets.Point {
					return l.Board.At(0.22+0.56*float32(event.By.Opponent()), 0.5)
				})
				if viewOf(before.View).Rules.Meteorite == quest.Gentle {
					meteor.Caption = before.Say("junior.quest.gentle")
				}
				cues = append(cues, meteor)
			}
		case quest.Returned:
			cues = append(cues, returnCue(sceneOf(after), event))
		case quest.Swapped:
			cues = append(cues, table.Cue{Length: table.Millis(1), Sound: sound.Step, Draw: func(f *widgets.Frame, _ float32) { s.DrawAll(f) }})
		}
	}
	return cues
}

func rollCues(s common.Scene, rolled quest.Rolled) []table.Cue {
	var faces []widgets.Die
	for i := range junior.Species(7) {
		faces = append(faces, common.Die(1+(rolled.Face-1+i*5)%6))
	}
	var caption string // a person is prompted instead
	if !s.Players[s.Status.Turn].Person() {
		caption = s.SayToMover("junior.quest.seeks", common.DinosaurArg(rolled.Face))
	}
	return []table.Cue{
		{Length: table.Millis(950), Sound: sound.Roll, Draw: func(f *widgets.Frame, t float32) {
			l := s.DrawAll(f)
			f.Tumble(faces, diePlace(l).Moved(90*float32(2*s.Status.Turn-1), 0), diePlace(l), t)
		}},
		{Length: table.Millis(380), Caption: caption, Draw: func(f *widgets.Frame, t float32) {
			at := diePlace(s.DrawAll(f))
			f.Warp(common.Die(rolled.Face), at.Size(), at.Scaled(1+0.18*widgets.Arc(t)), 1)
		}},
	}
}

// turnCues turns a piece over where it stands, because memory is spatial.
func turnCues(before, after common.Scene, turned quest.Turned) []table.Cue {
	owner := turned.By.Opponent()
	face := common.Dinosaur(owner, turned.Species)
	from, _ := before.Piece(turned.At)
	stage := func(f *widgets.Frame) (l common.Layout, small, large widgets.Rect) {
		before.Draw(f).Draw(f, turned.At)
		l = before.LayOut(f)
		f.Put(common.Die(viewOf(before.View).Die), diePlace(l))
		return l, l.Place(turned.At), l.Place(turned.At).Scaled(1.5)
	}
	rise := table.Cue{Length: table.Millis(420), Sound: sound.Flip, Draw: func(f *widgets.Frame, t float32) {
		_, small, large := stage(f)
		f.Flip(from, face, large.Size(), small.Toward(large, t), t)
	}}
	show := table.Cue{Length: table.Millis(1500), Still: 1, Sound: sound.Miss, Draw: func(f *widgets.Frame, t float32) {
		l, _, large := stage(f)
		f.Put(face, besideDie(l, turned.By))
		f.Put(face, large)
		if turned.Species == junior.Rock {
			f.Put(widgets.Picture{Name: "ui-stop"}, large.At(0.85, 0.85).Around(60, 60))
		}
		if turned.Match {
			tick := large.At(0.85, 0.85).Around(76, 76)
			f.Warp(widgets.Picture{Name: "ui-check"}, tick.Size(), tick.Scaled(widgets.Pop(widgets.Span(t, 0, 0.25))), 1)
			f.Burst(widgets.Picture{Name: "ui-star"}, large.Centre(), 9, 44, 170, widgets.Span(t, 0, 0.7))
		}
	}}
	end := table.Cue{Length: table.Millis(480), Draw: func(f *widgets.Frame, t float32) {
		l, small, large := stage(f)
		f.Put(face, besideDie(l, turned.By))
		if turned.Match {
			f.Warp(face, large.Size(), widgets.Hop(large, after.Tray(l, owner, turned.Species), 70, t), 1)
			return
		}
		to, _ := after.Piece(turned.At)
		f.Flip(face, to, large.Size(), large.Toward(small, t), t)
	}}
	switch {
	case turned.Match:
		show.Sound, show.Caption = sound.Match, before.Say("junior.quest.match", common.DinosaurArg(turned.Species))
	case turned.Species == junior.Rock:
		show.Caption = before.Say("junior.quest.rock")
	default:
		show.Caption = before.Say("junior.quest.miss", common.DinosaurArg(turned.Species))
	}
	return []table.Cue{rise, show, end}
}

func returnCue(after common.Scene, returned quest.Returned) table.Cue {
	return table.Cue{
		Length: table.Millis(1500), Still: 1, Sound: sound.Slide, Caption: after.Say("junior.quest.returned"),
		Draw: func(f *widgets.Frame, t float32) {
			squares := after.Draw(f)
			squares.Draw(f, returned.Squares...)
			tray := after.Tray(after.LayOut(f), returned.Owner, junior.Parasaurolophus)
			for i, at := range returned.Squares {
				piece, _ := squares.Piece(at)
				start := 0.5 * float32(i) / float32(len(returned.Squares))
				f.Warp(piece, squares.Place(at).Size(), widgets.Hop(tray, squares.Place(at), 90, widgets.Span(t, start, start+0.5)), 1)
			}
		},
	}
}
