package nest

import (
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/family"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// An egg rocks until it bursts, at a share of the time that it takes to hatch.
const hatchTakes, bursts = 4200 * time.Millisecond, 0.36

// opening gives each of some presents the whole screen in turn.
type opening struct {
	Collection
	presents []Present // the first is showing
	pressed  bool
	since    time.Duration
	cancel   func()
}

// Open shows some presents, of which there must be one at least.
func (c Collection) Open(presents []Present) {
	c.Screens.Push(&opening{Collection: c, presents: presents, cancel: func() {}})
}

func (o *opening) Enter() {
	present := o.presents[0]
	o.pressed, o.since = present.baby == nil, o.Stage.Now()
	if o.pressed {
		o.Announcer.Play(sound.Treasure)
	}
	o.Announcer.Say(o.card().speech())
}

func (o *opening) Leave() {
	o.cancel()
	o.Announcer.Hush()
}

func (o *opening) card() card {
	switch present, w := o.presents[0], o.Settings.Words; {
	case present.baby == nil:
		return badgeCard(w, present.badge)
	case o.pressed:
		return babyCard(w, *present.baby)
	default:
		return card{text: o.Say("nest.press_egg", words.Text("Name", seating.NameOf(w, present.owner.Face, present.owner.Name)))}
	}
}

// hatch writes first, so that the baby is hers however the program ends.
func (o *opening) hatch() {
	present, wait := o.presents[0], time.Duration(bursts*float64(hatchTakes))
	o.Household.Change(present.owner, func(p *family.Player) { p.Hatch(present.baby.Name) })
	if o.pressed, o.since = true, o.Stage.Now(); o.Stage.Still {
		wait = 0
	}
	o.Announcer.Hush()
	o.Announcer.Play(sound.Rustle)
	o.cancel = o.Stage.After(wait, func() {
		o.Announcer.Play(sound.Hatch)
		o.Announcer.Play(sound.VoiceOf("baby"))
		o.Announcer.Say(o.card().speech())
	})
}

func (o *opening) next() {
	if len(o.presents) == 1 {
		o.Screens.Pop()
		return
	}
	o.Leave()
	o.presents = o.presents[1:]
	o.Enter()
}

func (o *opening) Draw(f *widgets.Frame) {
	present, t := o.presents[0], f.Progress(o.since, hatchTakes)
	f.Scenery(meadow, nil, widgets.Rect{})
	f.Guide = o.Settings.Hand
	f.Bar([]widgets.Button{screen.BackButton(o.Settings.Words, o.Screens.Pop)}, nil)
	body := f.BelowBar().Inset(14)
	body = body.Centre().Around(min(body.W, 1100), body.H)
	foot := body.CutBottom(screen.ByShape[float32](f, 140, 290))
	stage := body.Fit(1, 1)
	stage = stage.Scaled(min(1, 560/stage.W))
	shown := o.pressed && (present.baby == nil || t >= bursts)
	switch {
	case present.baby == nil:
		f.Put(table.Sun, stage)
		f.Warp(present.Look(), stage.Scaled(0.76).Size(), stage.Scaled(0.76*widgets.Pop(widgets.Span(t, 0, 0.15))), 1)
		f.Burst(star, stage.Centre(), 12, 70, stage.W*0.8, widgets.Span(t, 0, 0.4))
	case shown:
		drawHatched(f, *present.baby, stage, widgets.Span(t, bursts, 1))
	default:
		o.drawEgg(f, stage, t)
	}
	mood := assets.Think
	if shown {
		mood = assets.Cheer
	}
	f.Put(widgets.Avatar{Face: present.Face().In(mood), Ring: theme.White}, faceBeside(f, stage))
	if shown || !o.pressed {
		o.drawFoot(f, foot, shown)
	}
}

func faceBeside(f *widgets.Frame, stage widgets.Rect) widgets.Rect {
	if f.Upright() {
		return widgets.Point{X: f.Bounds.W - 76, Y: 76}.Around(128, 128)
	}
	return stage.At(0, 0.66).Around(190, 190).Moved(-110, 0)
}

func (o *opening) drawFoot(f *widgets.Frame, foot widgets.Rect, opened bool) {
	if opened {
		f.Button(widgets.Button{Name: "next present", Icon: "ui-play", Says: o.Say("nest.next"), Tone: widgets.Onward, Wanted: true, Press: o.next}, screen.CutAside(f, &foot, 190))
	}
	o.card().draw(f, foot)
	f.Add(widgets.Spot{Name: "repeat", Area: foot, Unseen: true, Key: fyne.KeyR, Press: func() { o.Announcer.Say(o.card().speech()) }})
}

var star = widgets.Picture{Name: "ui-star"}

// drawEgg has it hop to be noticed, and once it is pressed, shake ever harder.
func (o *opening) drawEgg(f *widgets.Frame, stage widgets.Rect, t float32) {
	shell, at := egg, inCradle(stage)
	if shaking := t / bursts; o.pressed {
		at = at.Moved(14*shaking*widgets.Wave(shaking, 4), -20*shaking*table.Bounces(shaking, 4))
		if shaking > 0.5 {
			shell = "egg-cracked"
		}
	} else {
		at = f.Lifted("egg", at).Moved(0, -16*table.Bounces(t, 6))
		f.Add(widgets.Spot{Name: "egg", Says: o.Say("nest.egg"), Area: stage, Wanted: true, Press: o.hatch})
	}
	f.Put(widgets.Picture{Name: shell}, at)
	f.Put(twigs, stage)
}

// drawHatched has the baby throw off its shell and jump for joy.
func drawHatched(f *widgets.Frame, baby prize.Baby, stage widgets.Rect, t float32) {
	home, out := inCradle(stage), widgets.Span(t, 0, 0.2)
	f.Warp(table.Sun, stage.Size(), stage.Scaled(widgets.Pop(out)).Moved(0, -stage.H*0.08), 1)
	picture := baby.Picture()
	if t < 1 {
		picture = picture.In(assets.Cheer)
	} else if f.Stirs(0, table.BlinkTakes) {
		picture = picture.In(assets.Blink)
	}
	f.Put(twigs, stage)
	standing := home.Scaled(0.92).Moved(0, -stage.H*(0.04+0.12*table.Bounces(t, 4)*(1-t)))
	f.Warp(widgets.Picture{Name: picture}, standing.Size(), standing.Scaled(0.5+0.5*widgets.Pop(out)), 1)
	for side, half := range []assets.Picture{"egg-top", "egg-bottom"} {
		f.Warp(widgets.Picture{Name: half}, home.Size(), home.Moved(home.W*out*float32(1-2*side), -home.H*0.3*widgets.Arc(out)), 1-out)
	}
	f.Burst(star, home.Centre(), 10, 70, stage.W*0.8, widgets.Span(t, 0, 0.4))
	f.Burst(widgets.Picture{Name: "fx-heart"}, home.Centre(), 8, 80, stage.W*0.7, widgets.Span(t, 0.45, 1))
}
