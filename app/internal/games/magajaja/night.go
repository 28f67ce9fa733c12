package magajaja

import (
	"math"
	"slices"

	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// nightStage is where things stand while an egg glows.
type nightStage struct {
	egg, task, face, moon widgets.Rect
}

func nightStageIn(f *widgets.Frame) nightStage {
	area := f.BelowBar()
	if f.Upright() {
		size := area.H * 0.35
		return nightStage{
			egg: area.At(0.5, 0.71).Around(size, size), task: area.At(0.5, 0.22).Around(size*0.84, size*0.84*taskHeight),
			face: area.At(0.13, 0.92).Around(110, 110), moon: area.At(0.85, 0.08).Around(130, 130),
		}
	}
	middle := area.Centre().Around(min(area.W, 1120), min(area.H, 760))
	return nightStage{
		egg: middle.At(0.36, 0.47).Around(370, 370), task: middle.At(0.755, 0.53).Around(310, 310*taskHeight),
		face: middle.At(0.1, 0.84).Around(140, 140), moon: area.At(0.09, 0.15).Around(170, 170),
	}
}

// night is the whole window after dark, with a token for the egg to stand on.
// It is one opaque look, so that nothing need be drawn under it.
type night struct {
	land magajaja.Homeland
}

// Draw makes it a sketch.
func (n night) Draw(f *widgets.Frame) {
	stage := nightStageIn(f)
	f.Scenery("scene-night", nil, widgets.Rect{})
	f.Put(widgets.Picture{Name: "night-moon"}, stage.moon)
	f.Put(widgets.Sketched{Sketch: stand(n)}, stage.egg.At(0.5, 0.95).Around(stage.egg.W*0.95, stage.egg.H*0.42))
}

// nightStars is enough for the stage to find it worth merging all that holds still before them.
const nightStars = 30

var star = widgets.Picture{Name: "night-star"}

// drawStars scatters them over the open sky of any window.
func (n nightStage) drawStars(f *widgets.Frame) {
	const across, down = 0.7548777, 0.5698403 // their multiples spread evenly over a plane
	taken := []widgets.Rect{n.egg.Scaled(1.1), n.task.Scaled(1.2), n.moon}
	for i, drawn := 0, 0; drawn < nightStars && i < 4*nightStars; i++ {
		_, x := math.Modf(float64(i) * across)
		_, y := math.Modf(float64(i) * down)
		at, size := f.Bounds.At(float32(x), 0.03+0.43*float32(y)), float32(14+6*(i%3))
		if !slices.ContainsFunc(taken, func(r widgets.Rect) bool { return r.Contains(at) }) {
			f.Put(star, at.Around(size, size))
			drawn++
		}
	}
}

// drawFireflies lets them drift on a clock that runs through the night's cues.
func drawFireflies(f *widgets.Frame, clock float32) {
	const count, size = 9, 54
	for i := range count {
		n := float32(i)
		home := f.Bounds.At((n+0.5)/count, 0.66+0.26*widgets.Wave(n, 0.382))
		at := home.Around(size, size).Moved(26*widgets.Wave(clock+n*0.7, 0.23), 18*widgets.Wave(clock+n*1.3, 0.37))
		f.Put(widgets.Picture{Name: "night-firefly"}, at)
	}
}
