package junior

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

const bigEgg = 260

func (l Layout) spotlight(f *widgets.Frame, opacity float32) widgets.Rect {
	at := l.Board.Centre().Around(bigEgg, bigEgg)
	disc := widgets.Box{Fill: f.Palette.Paper, Edge: theme.Outline, Radius: widgets.Round, Line: 4}
	f.Warp(disc, at.Scaled(1.45).Size(), at.Scaled(1.45), opacity)
	return at
}

// PickCues lifts an egg from its volcano, rocks it, and opens it.
func (s Scene) PickCues(picked junior.Picked) []table.Cue {
	owner := picked.By.Opponent()
	s.Eggs[owner][picked.Volcano] = junior.NoEgg
	lift := table.Cue{Length: table.Millis(1300), Sound: sound.Slide, Caption: s.Say("junior.egg.lifted"), Draw: func(f *widgets.Frame, t float32) {
		l := s.DrawAll(f)
		centre := l.spotlight(f, widgets.Span(t, 0.1, 0.4))
		egg := ClosedEgg
		egg.Turn = 6 * int(2.9*widgets.Wave(widgets.Span(t, 0.45, 1), 2))
		f.Warp(egg, centre.Size(), widgets.Hop(l.egg(owner, picked.Volcano), centre, 40, widgets.Span(t, 0, 0.45)), 1)
	}}
	open := table.Cue{Length: table.Millis(1900), Still: 1, Draw: func(f *widgets.Frame, t float32) {
		centre := s.DrawAll(f).spotlight(f, 1)
		f.Warp(ClosedEgg, centre.Size(), centre.Scaled(1+t), 1-widgets.Span(t, 0, 0.12))
		at := centre.Scaled(widgets.Pop(widgets.Span(t, 0.04, 0.3)))
		debris := widgets.Picture{Name: "fx-puff"}
		if picked.Egg == junior.Stolen {
			at, debris.Name = at.Moved(0, -22*max(0, widgets.Wave(widgets.Span(t, 0.3, 1), 3))), "ui-star"
		}
		f.Warp(VolcanoEgg(picked.Egg), centre.Size(), at, 1)
		f.Burst(debris, centre.Centre(), 10, 60, 280, widgets.Span(t, 0, 0.55))
	}}
	switch picked.Egg {
	case junior.Stolen:
		open.Sound, open.Caption = sound.Hatch, s.Say("junior.egg.stolen")
	case junior.Nest:
		open.Sound, open.Caption = sound.Miss, s.Say("junior.egg.nest")
	default:
		open.Sound, open.Caption, open.Length = sound.Flip, s.Say("junior.egg.meteorite"), table.Millis(1200)
	}
	return []table.Cue{lift, open}
}

// MeteorCue drops the meteorite onto a point of the table.
func (s Scene) MeteorCue(target func(Layout) widgets.Point) table.Cue {
	return table.Cue{Length: table.Millis(1300), Sound: sound.Meteor, Draw: func(f *widgets.Frame, t float32) {
		const lands = 0.55
		hit := target(s.DrawAll(f))
		if fall := t / lands; fall < 1 {
			sky := widgets.Point{X: hit.X + hit.Y + 40, Y: -40}
			f.Put(VolcanoEgg(junior.Meteorite), sky.Toward(hit, fall*(1+fall)/2).Around(200, 200).Moved(40, -40))
			return
		}
		after := widgets.Span(t, lands, 1)
		f.Burst(widgets.Picture{Name: "fx-puff"}, hit, 8, 90, 220, after)
		boom := hit.Around(280, 280)
		f.Warp(widgets.Picture{Name: "fx-boom"}, boom.Size(), boom.Scaled(widgets.Pop(min(1, 3*after))), 1-widgets.Span(after, 0.6, 1))
	}}
}
