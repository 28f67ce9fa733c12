package magajaja

import (
	"slices"

	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// stamp is a tick or a cross on a white disc, which parts it from an egg of its own colour.
type stamp struct {
	picture assets.Picture
}

// Draw makes it a sketch.
func (s stamp) Draw(f *widgets.Frame) {
	f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 3}, f.Bounds)
	f.Put(widgets.Picture{Name: s.picture}, f.Bounds.Scaled(0.7))
}

// drawTrial sends a small copy of the egg to one that the card wants, and says whether they are the same.
func (g glow) drawTrial(f *widgets.Frame, stage nightStage, wanted int, t float32) {
	_, board := taskParts(stage.task)
	on, verdict := wantedEgg(board, wanted), widgets.Span(t, 0.6, 1)
	below := on.Scaled(0.62).Moved(0, on.H*0.92)
	sign, badge := stamp{"ui-close"}, on.At(0.5, 0.99).Around(on.W*0.42, on.W*0.42)
	if g.Match {
		below, sign = on, stamp{"ui-check"}
		badge = badge.Scaled(1.5).Moved(0, on.H*0.18)
		f.Warp(table.Sun, on.Scaled(1.25).Size(), on.Scaled(1.25*widgets.Pop(verdict)), 4*verdict)
	}
	f.Warp(eggLook(g.Colour), on.Size(), widgets.Hop(stage.egg.Scaled(0.4), below, 70, widgets.Span(t, 0, 0.6)), 8*t)
	f.Warp(widgets.Sketched{Sketch: sign}, badge.Size(), badge.Scaled(widgets.Pop(verdict)), 4*verdict)
}

func (g glow) drawMiss(f *widgets.Frame, t float32) {
	stage := g.drawLit(f, 1+t, assets.Sulk)
	for i, colour := range g.wants {
		if colour != "" {
			start := 0.3 * float32(i)
			g.drawTrial(f, stage, i, widgets.Span(t, start, start+0.45))
		}
	}
}

func (g glow) drawMatch(f *widgets.Frame, t float32) {
	mood := assets.Think
	if t > 0.5 {
		mood = assets.Cheer
	}
	g.drawTrial(f, g.drawLit(f, 1+t, mood), slices.Index(g.wants[:], g.Colour), widgets.Span(t, 0, 0.75))
}

// prizeRays shine behind a Legendary Egg.
var prizeRays = widgets.Sketched{Sketch: table.Rays{Count: 14, Inner: 0.66, Fill: theme.RGB(0xFFF1B8)}}

// drawPrize turns the task card over into a Legendary Egg.
func (g glow) drawPrize(f *widgets.Frame, t float32) {
	stage := g.drawNight(f, 2+t, assets.Cheer, func(stage nightStage) { g.drawEgg(f, stage, stage.egg, 1) })
	rays := stage.task.Fit(1, 1).Scaled(1.36)
	f.Warp(prizeRays, rays.Size(), rays.Scaled(widgets.Pop(widgets.Span(t, 0.2, 0.55))), 1)
	f.Flip(g.task(), legendaryEgg, stage.task.Size(), stage.task, widgets.Span(t, 0, 0.35))
	f.Burst(sparkle, stage.task.Centre(), 10, 64, 280, widgets.Span(t, 0.2, 0.95))
}

// drawPrizeFlight brings back the day, in which the Legendary Egg flies to its winner's score.
func (g glow) drawPrizeFlight(f *widgets.Frame, t float32) {
	const landed = 0.78
	day := g.before
	day.Moment, day.view.Tasks = day.Feeling(g.By, assets.Cheer), g.after.view.Tasks
	l, stage := g.drawTwilight(f, day, 1-widgets.Span(t, 0, 0.4), 1)
	home := l.seat(g.By).prize(day.view.Scores[g.By], day.view.Rules.Goal)
	if f.Burst(sparkle, home.Centre(), 8, 30, 70, widgets.Span(t, landed, 1)); t >= landed {
		f.Put(legendaryEgg, home)
		return
	}
	home = home.Centre().Around(home.W, home.W*taskHeight)
	f.Warp(legendaryEgg, stage.task.Size(), widgets.Hop(stage.task, home, 70, widgets.Span(t, 0.15, landed)), 1)
}
