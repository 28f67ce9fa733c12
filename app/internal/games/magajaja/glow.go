package magajaja

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game/magajaja"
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
		{
			Length: table.Millis(1400), Still: 1, Story: table.Everyday, Sound: sound.Glow, Draw: g.drawLighting,
			Caption: before.Say("magajaja.glow.lit", colourArg(g.Colour)),
		},
	}
	if !g.Match {
		return append(cues,
			table.Cue{Length: table.Millis(1600), Still: 1, Story: table.Everyday, Sound: sound.Miss, Caption: before.sayTask(g.Homeland), Draw: g.drawMiss},
			table.Cue{Length: table.Millis(700), Draw: g.drawDawn})
	}
	story := table.Everyday // prizes look alike, so the story tells of the match, and of the last prize only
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

func (g glow) night() widgets.Look { return widgets.Sketched{Sketch: night{g.Homeland}} }

// drawNight draws the dark, and over it first what holds still: the egg and its task.
func (g glow) drawNight(f *widgets.Frame, clock float32, mood assets.Mood, still func(nightStage)) nightStage {
	stage := nightStageIn(f)
	f.Put(g.night(), f.Bounds)
	still(stage)
	stage.drawStars(f)
	g.before.Feeling(g.By, mood).DrawFace(f, g.By, stage.face)
	drawFireflies(f, clock)
	return stage
}

// drawLit draws the night with the egg aglow beside its task.
func (g glow) drawLit(f *widgets.Frame, clock float32, mood assets.Mood) nightStage {
	return g.drawNight(f, clock, mood, func(stage nightStage) {
		g.drawEgg(f, stage, stage.egg, 1)
		f.Put(g.task(), stage.task)
	})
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
func (g glow) drawTwilight(f *widgets.Frame, day scene, dark, light float32) (layout, nightStage) {
	l, stage, veil := layOut(f, day.view), nightStageIn(f), widgets.Span(dark, 0, 0.7)
	if veil < 1 {
		day.drawAround(f, g.Egg)
	}
	f.Warp(g.night(), f.Bounds.Size(), f.Bounds, veil)
	if dark == 0 { // the large picture would be ragged at this size
		stage.egg = l.egg(g.space())
	}
	g.drawEgg(f, stage, l.egg(g.space()).Toward(stage.egg, widgets.Ease(dark)), light)
	return l, stage
}

func (g glow) drawDusk(f *widgets.Frame, t float32) {
	l, stage := g.drawTwilight(f, g.before, t, 0)
	f.Warp(g.task(), stage.task.Size(), l.task(g.Homeland).Fit(1, taskHeight).Toward(stage.task, widgets.Ease(t)), 1)
}

func (g glow) drawLighting(f *widgets.Frame, t float32) {
	shiver := 7 * widgets.Wave(t, 8) * widgets.Arc(widgets.Span(t, 0, 0.3))
	g.drawNight(f, t, assets.Think, func(stage nightStage) {
		g.drawEgg(f, stage, stage.egg.Moved(shiver, 0), widgets.Ease(widgets.Span(t, 0.22, 0.45)))
		f.Put(g.task(), stage.task)
	})
}

// drawDawn takes the egg back to its token, where it goes dark unless it is to fly.
func (g glow) drawDawn(f *widgets.Frame, t float32) {
	day, light := g.before, float32(1)
	day.Moment = day.Feeling(g.By, assets.Sulk)
	if g.after.view.Phase != magajaja.Placing && g.after.worn(g.after.view.Eggs[g.Egg]) == "" {
		light -= widgets.Span(t, 0.5, 1)
	}
	l, stage := g.drawTwilight(f, day, 1-t, light)
	f.Warp(g.task(), stage.task.Size(), stage.task.Toward(l.task(g.Homeland).Fit(1, taskHeight), widgets.Ease(t)), 1)
}
