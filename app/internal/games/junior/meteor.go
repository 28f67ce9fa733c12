package junior

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/widgets"
)

// meteorLands is the time in MeteorCue at which it does.
const meteorLands = 0.4

// MeteorCue drops the meteorite onto a point of the table.
func (s Scene) MeteorCue(target func(Layout) widgets.Point) table.Cue {
	return table.Cue{Length: table.Millis(1800), Still: 0.8, Sound: sound.Meteor, Draw: func(f *widgets.Frame, t float32) {
		drawMeteor(f, target(s.DrawAll(f)), t)
	}}
}

// StruckCue drops the meteorite onto a dinosaur, who trots off dizzy to the other player.
func (s Scene) StruckCue(at game.Square, species junior.Species) table.Cue {
	side := s.Board.At(at).Side
	s.Moment = s.Feeling(side, assets.Sulk)
	return table.Cue{Length: table.Millis(2600), Still: 0.65, Sound: sound.Meteor, Draw: func(f *widgets.Frame, t float32) {
		const falls = 0.68 // of the cue, as long as MeteorCue
		board, fall := s.Draw(f), min(1, t/falls)
		if fall < meteorLands {
			board.Draw(f)
			drawMeteor(f, board.Place(at).Centre(), fall)
			return
		}
		board.Draw(f, at)
		drawMeteor(f, board.Place(at).Centre(), fall)
		from, herd := board.Place(at).Fit(1, 1).Scaled(1.3), s.Tray(s.LayOut(f), side, species)
		picture, _ := Character(species)
		victim := widgets.Picture{Name: picture.In(assets.Dizzy), Mirror: herd.Centre().X < from.Centre().X}
		thrown := from.Moved(0, -from.H*0.7*widgets.Arc(widgets.Span(fall, meteorLands, 0.9)))
		f.Warp(victim, from.Size(), table.Trot(thrown, herd, widgets.Span(t, falls, 1)), 1)
	}}
}

func drawMeteor(f *widgets.Frame, hit widgets.Point, t float32) {
	if fall := t / meteorLands; fall < 1 {
		sky := widgets.Point{X: hit.X + hit.Y + 40, Y: -40}
		f.Warp(table.Shadow, widgets.Point{X: 170, Y: 70}, hit.Around(170, 70).Scaled(fall).Moved(0, 30), 1)
		f.Put(VolcanoEgg(junior.Meteorite), sky.Toward(hit, fall*(1+fall)/2).Around(220, 220).Moved(44, -44))
		return
	}
	after := widgets.Span(t, meteorLands, 1)
	f.Put(widgets.Picture{Name: "fx-crater"}, hit.Around(190, 190).Moved(0, -20))
	f.Burst(widgets.Picture{Name: "fx-leaf"}, hit, 10, 48, 300, after)
	f.Burst(widgets.Picture{Name: "fx-puff"}, hit, 8, 90, 200, after)
	boom := hit.Around(280, 280)
	f.Warp(widgets.Picture{Name: "fx-boom"}, boom.Size(), boom.Scaled(widgets.Pop(min(1, 4*after))), 1-widgets.Span(after, 0.3, 0.6))
}
