package magajaja

import (
	"slices"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// glow is the night in which an egg shows its colour beside the task of its token.
type glow struct {
	magajaja.Glowed
	before, after scene
	wants         magajaja.Task
}

// glowCues lets night fall, lights the egg, shows what comes of it, and brings back the day.
func glowCues(before, after scene, glowed magajaja.Glowed) []table.Cue {
	g := glow{Glowed: glowed, before: before, after: after, wants: before.view.Tasks.Of(glowed.Homeland).Top}
	cues := []table.Cue{
		{Length: table.Millis(700), Sound: sound.Night, Draw: g.drawDusk},
		{Length: table.Millis(1400), Still: 1, Sound: sound.Glow, Caption: before.Say("magajaja.glow.lit", colourArg(g.Colour)), Draw: g.drawLighting},
	}
	if !g.Match {
		return append(cues,
			table.Cue{Length: table.Millis(1600), Still: 1, Story: table.Everyday, Sound: sound.Miss, Caption: before.sayTask(g.Homeland), Draw: g.drawMiss},
			table.Cue{Length: table.Millis(700), Draw: g.drawDawn})
	}
	story := table.Notable
	if after.Status.Over() {
		story = table.Memorable
	}
	return append(cues,
		table.Cue{Length: table.Millis(1100), Still: 1, Story: table.Notable, Sound: sound.Match, Draw: g.drawMatch},
		table.Cue{
			Length: table.Millis(1200), Still: 1, Story: story, Sound: sound.Treasure, Draw: g.drawPrize,
			Caption: before.Say("magajaja.glow.match", before.Players[g.By].Named()),
		},
		table.Cue{Length: table.Millis(1500), Sound: sound.Whoosh, Voice: sound.Cheer, Draw: g.drawPrizeFlight})
}

func (g glow) task() widgets.Look { return taskCard(g.Homeland, g.wants) }

func (g glow) space() magajaja.Space { return g.before.view.Tokens.Of(g.Homeland) }

// drawNight draws the dark, over the day as far as it has fallen.
func (g glow) drawNight(f *widgets.Frame, clock, dark float32, mood assets.Mood) nightStage {
	stage := nightStageIn(f)
	f.Warp(widgets.Sketched{Sketch: night{g.Homeland}}, f.Bounds.Size(), f.Bounds, dark)
	drawFireflies(f, clock, dark)
	if dark == 1 {
		g.before.Feeling(g.By, mood).DrawFace(f, g.By, stage.face)
	}
	return stage
}

// drawEgg draws the egg, lit by a share. Its symbol shows only while it is.
func (g glow) drawEgg(f *widgets.Frame, stage nightStage, at widgets.Rect, light float32) {
	f.Warp(haloOf(g.Colour), stage.egg.Scaled(haloSize).Size(), at.Scaled(haloSize), light)
	if light < 1 {
		f.Warp(eggLook(g.before.worn(g.before.view.Eggs[g.Egg])), stage.egg.Size(), at, 1)
	}
	f.Warp(eggLook(g.Colour), stage.egg.Size(), at, light)
}

// drawTwilight draws the egg and its task between the table and the night.
func (g glow) drawTwilight(f *widgets.Frame, day scene, clock, dark, light float32) (layout, nightStage) {
	l := day.drawAround(f, g.Egg)
	stage := g.drawNight(f, clock, widgets.Span(dark, 0, 0.8), assets.Calm)
	if dark == 0 { // the large picture would be ragged at this size
		stage.egg = l.egg(g.space())
	}
	g.drawEgg(f, stage, l.egg(g.space()).Toward(stage.egg, widgets.Ease(dark)), light)
	return l, stage
}

func (g glow) drawDusk(f *widgets.Frame, t float32) {
	l, stage := g.drawTwilight(f, g.before, t-1, t, 0)
	f.Warp(g.task(), stage.task.Size(), l.task(g.Homeland).Fit(1, taskHeight).Toward(stage.task, widgets.Ease(t)), 1)
}

func (g glow) drawLighting(f *widgets.Frame, t float32) {
	stage := g.drawNight(f, t, 1, assets.Think)
	shiver := 7 * widgets.Wave(t, 8) * widgets.Arc(widgets.Span(t, 0, 0.35))
	g.drawEgg(f, stage, stage.egg.Moved(shiver, 0), widgets.Ease(widgets.Span(t, 0.25, 0.55)))
	f.Put(g.task(), stage.task)
}

// drawTrial sends a small copy of the egg to one that the card wants, and says whether they are the same.
func (g glow) drawTrial(f *widgets.Frame, stage nightStage, wanted int, t float32) {
	_, board := taskParts(stage.task)
	on, verdict := wantedEgg(board, wanted), widgets.Span(t, 0.6, 1)
	below := on.Scaled(0.62).Moved(0, on.H*0.78)
	sign, badge := widgets.Picture{Name: "ui-close"}, on.At(0.5, 0.98).Around(on.W*0.42, on.W*0.42)
	if g.Match {
		below, sign = on, widgets.Picture{Name: "ui-check"}
		badge = badge.Scaled(1.5)
		f.Warp(table.Sun, on.Scaled(1.25).Size(), on.Scaled(1.25*widgets.Pop(verdict)), 4*verdict)
	}
	f.Warp(eggLook(g.Colour), on.Size(), widgets.Hop(stage.egg.Scaled(0.4), below, 70, widgets.Span(t, 0, 0.6)), 8*t)
	f.Warp(sign, badge.Size(), badge.Scaled(widgets.Pop(verdict)), 4*verdict)
}

func (g glow) drawMiss(f *widgets.Frame, t float32) {
	stage := g.drawNight(f, 1+t, 1, assets.Sulk)
	g.drawEgg(f, stage, stage.egg, 1)
	f.Put(g.task(), stage.task)
	for i, colour := range g.wants {
		if colour != "" {
			start := 0.3 * float32(i)
			g.drawTrial(f, stage, i, widgets.Span(t, start, start+0.45))
		}
	}
}

// drawDawn takes the egg back to its token, where it goes dark unless it is to fly.
func (g glow) drawDawn(f *widgets.Frame, t float32) {
	day, light := g.before, float32(1)
	day.Moment = day.Feeling(g.By, assets.Sulk)
	if g.after.view.Phase != magajaja.Placing && g.after.worn(g.after.view.Eggs[g.Egg]) == "" {
		light -= widgets.Span(t, 0.5, 1)
	}
	l, stage := g.drawTwilight(f, day, 2+t, 1-t, light)
	f.Warp(g.task(), stage.task.Size(), stage.task.Toward(l.task(g.Homeland).Fit(1, taskHeight), widgets.Ease(t)), 1)
}

func (g glow) drawMatch(f *widgets.Frame, t float32) {
	mood := assets.Think
	if t > 0.5 {
		mood = assets.Cheer
	}
	stage := g.drawNight(f, 1+t, 1, mood)
	g.drawEgg(f, stage, stage.egg, 1)
	f.Put(g.task(), stage.task)
	g.drawTrial(f, stage, slices.Index(g.wants[:], g.Colour), widgets.Span(t, 0, 0.75))
}

// prizeRays shine behind a Legendary Egg.
var prizeRays = widgets.Sketched{Sketch: table.Rays{Count: 14, Inner: 0.66, Fill: theme.RGB(0xFFF1B8)}}

// drawPrize turns the task card over into a Legendary Egg.
func (g glow) drawPrize(f *widgets.Frame, t float32) {
	stage := g.drawNight(f, 2+t, 1, assets.Cheer)
	g.drawEgg(f, stage, stage.egg, 1)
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
	l, stage := g.drawTwilight(f, day, 3+t, 1-widgets.Span(t, 0, 0.4), 1)
	home := l.seat(g.By).prize(day.view.Scores[g.By], day.view.Rules.Goal)
	if f.Burst(sparkle, home.Centre(), 8, 30, 70, widgets.Span(t, landed, 1)); t >= landed {
		f.Put(legendaryEgg, home)
		return
	}
	home = home.Centre().Around(home.W, home.W*taskHeight)
	f.Warp(legendaryEgg, stage.task.Size(), widgets.Hop(stage.task, home, 70, widgets.Span(t, 0.15, landed)), 1)
}
