package junior

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

// bigEgg is an egg on the stage.
var bigEgg = table.Actor{Picture: ClosedEgg.Name, X: table.Middle, Size: 400}

func eggStage(f *widgets.Frame) table.Diorama { return table.NewDiorama(f, 1200) }

// unveiling is the scene in which a player opens an egg.
type unveiling struct {
	Scene
	picker game.Seat
}

// set draws the table and, over it, the stage as far as it has risen, with the picker's face.
func (u unveiling) set(f *widgets.Frame, scenery assets.Picture, risen float32, mood assets.Mood) table.Diorama {
	u.DrawAll(f)
	d := eggStage(f)
	d.Dim(risen)
	if d.Raise(scenery, risen); risen == 1 {
		d.Watcher(u.Moment, u.picker, u.picker == junior.Orange, mood)
	}
	return d
}

// PickCues lifts an egg from its volcano, rocks it until it cracks, and shows what is in it.
func (s Scene) PickCues(picked junior.Picked) []table.Cue {
	owner := picked.By.Opponent()
	s.Eggs[owner][picked.Volcano] = junior.NoEgg
	u := unveiling{s, picked.By}
	lift := table.Cue{Length: table.Millis(1900), Sound: sound.Slide, Caption: s.Say("junior.egg.lifted"), Draw: func(f *widgets.Frame, t float32) {
		const lands, cracks = 0.3, 0.72
		d, egg := u.set(f, "stage-jungle", widgets.Span(t, 0, lands), assets.Think), bigEgg
		if t < lands {
			f.Warp(ClosedEgg, d.Place(egg).Size(), widgets.Hop(s.LayOut(f).egg(owner, picked.Volcano), d.Place(egg), 60, t/lands), 1)
			return
		}
		if t > cracks {
			egg.Picture = "egg-cracked"
		}
		rocking := widgets.Span(t, lands, 1)
		d.Act(egg, table.Pose{Lean: 8 * int(1.9*widgets.Wave(rocking, 3)), Up: 26 * table.Bounces(rocking, 6) * rocking})
	}}
	var opened table.Cue
	switch picked.Egg {
	case junior.Stolen:
		opened = table.Cue{Length: table.Millis(3600), Still: 1, Sound: sound.Hatch, Voice: sound.VoiceOf("baby"), Caption: s.Say("junior.egg.stolen"), Draw: u.hatch}
	case junior.Nest:
		opened = table.Cue{Length: table.Millis(2600), Still: 0.8, Sound: sound.Miss, Caption: s.Say("junior.egg.nest"), Draw: u.emptyNest}
	default:
		opened = table.Cue{Length: table.Millis(2100), Still: 0.5, Sound: sound.Whoosh, Caption: s.Say("junior.egg.meteorite"), Draw: u.meteorite}
	}
	opened.Story, opened.Closeup = table.Memorable, func(f *widgets.Frame) widgets.Rect { return eggStage(f).Closeup() }
	return []table.Cue{lift, opened}
}

// dropShell throws the two halves of the shell apart.
func dropShell(d table.Diorama, t float32) {
	for i, half := range []assets.Picture{"egg-top", "egg-bottom"} {
		shell := bigEgg
		shell.Picture, shell.FacesLeft = half, i == 0
		home := d.Place(shell)
		at := home.Moved(home.W*0.9*t*shell.Forward(), -home.H*0.35*widgets.Arc(t))
		d.Warp(widgets.Picture{Name: half}, home.Size(), at, 1-widgets.Span(t, 0.5, 1))
	}
}

// hatch has the baby push the top off its egg and jump for joy, and all the others come running.
func (u unveiling) hatch(f *widgets.Frame, t float32) {
	d := u.set(f, "stage-jungle", 1, assets.Cheer)
	sun := d.Box(table.Middle, table.Floor-230, 560, 560)
	f.Warp(widgets.Sketched{Sketch: table.Rays{Count: 14, Inner: 0.66, Fill: dawn}}, sun.Size(), sun.Scaled(widgets.Pop(widgets.Span(t, 0, 0.2))), 1)
	for i, species := range []junior.Species{junior.Brontosaurus, junior.Tyrannosaurus, junior.Triceratops, junior.Stegosaurus} {
		guest := table.Actor{FacesLeft: i%2 == 1}
		guest.Picture, guest.Size = Character(species)
		guest.X, guest.Size = table.Middle-guest.Forward()*(380-105*float32(i/2)), guest.Size*0.66
		come := widgets.Span(t, 0.25+0.05*float32(i), 0.5+0.05*float32(i))
		d.Act(guest, table.Pose{Mood: assets.Cheer, Ahead: -90 * (1 - come), Shrink: 1 - min(1, 3*come), Up: 30 * table.Bounces(widgets.Span(t, 0.25, 1), float32(5+i))})
	}
	peeps, out := widgets.Span(t, 0, 0.15), widgets.Span(t, 0.3, 1)
	baby := table.Pose{Shrink: 0.5 * (1 - widgets.Pop(peeps)), Up: 90 * peeps * (1 - widgets.Span(t, 0.3, 0.45))}
	if out > 0 {
		baby.Mood, baby.Up = assets.Cheer, baby.Up+110*table.Bounces(out, 4)*(1-out/2)
	}
	d.Act(table.Actor{Picture: "baby", X: table.Middle, Size: 370}, baby)
	shell := d.Place(bigEgg)
	f.Warp(widgets.Picture{Name: "egg-bottom"}, shell.Size(), shell, 1-widgets.Span(t, 0.3, 0.38))
	f.Warp(widgets.Picture{Name: "egg-top"}, shell.Size(), shell.Moved(shell.W*0.4*peeps*peeps, -shell.H*0.55*peeps), 1-widgets.Span(t, 0.12, 0.2))
	d.Scatter("ui-star", table.Middle, table.Floor-240, 10, 70, 420, widgets.Span(t, 0, 0.35))
	d.Scatter("fx-heart", table.Middle, table.Floor-260, 8, 84, 380, widgets.Span(t, 0.5, 1))
}

// emptyNest has only a butterfly come out of the nest, and no baby.
func (u unveiling) emptyNest(f *widgets.Frame, t float32) {
	d := u.set(f, "stage-jungle", 1, assets.Sulk)
	d.Prop(VolcanoEgg(junior.Nest), table.Middle, table.Floor-100, 420, widgets.Pop(widgets.Span(t, 0, 0.15)))
	away := float32(1 - 2*u.picker) // from the picker's face
	thought, pop := table.Middle-190*away, widgets.Pop(widgets.Span(t, 0.3, 0.45))
	bubble := d.Box(thought, 220, 210, 210)
	f.Warp(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 4}, bubble.Size(), bubble.Scaled(pop), 1)
	d.Prop(VolcanoEgg(junior.Stolen), thought, 220, 160, pop)
	d.Prop(widgets.Picture{Name: "ui-close"}, thought+70, 290, 110, widgets.Pop(widgets.Span(t, 0.45, 0.58)))
	flight, wings := widgets.Span(t, 0.1, 1), assets.Calm
	if widgets.Wave(t, 7) < 0 {
		wings = assets.Blink
	}
	butterfly := widgets.Picture{Name: assets.Picture("fx-butterfly").In(wings)}
	d.Prop(butterfly, table.Middle+away*(260*flight+40*widgets.Wave(flight, 2)), table.Floor-130-290*flight, 130, min(1, 8*flight))
	drift := widgets.Span(t, 0.15, 0.8)
	d.Prop(widgets.Picture{Name: "fx-feather"}, table.Middle+30*widgets.Wave(drift, 2), table.Floor-330+200*drift, 100, min(1, 8*drift))
	dropShell(d, widgets.Span(t, 0, 0.25))
}

// meteorite has the sky darken, and the meteorite come down through it while everybody runs.
func (u unveiling) meteorite(f *widgets.Frame, t float32) {
	d := u.set(f, "stage-dusk", 1, assets.Sulk)
	for i, species := range []junior.Species{junior.Parasaurolophus, junior.Stegosaurus, junior.Triceratops} {
		runner := table.Actor{X: table.Middle + 90 - 150*float32(i), FacesLeft: true}
		runner.Picture, _ = Character(species)
		runner.Size = 170
		flee := widgets.Span(t, 0.2, 1)
		d.Act(runner, table.Pose{Mood: assets.Sulk, Ahead: 130 * flee, Up: 26 * table.Bounces(flee, float32(6+i)), Shrink: 1 - widgets.Span(t, 0.1, 0.2)})
	}
	near := widgets.Span(t, 0.15, 1)
	d.Prop(VolcanoEgg(junior.Meteorite), table.Middle+200-150*near+5*widgets.Wave(t, 6), 200+70*near, 420, widgets.Pop(widgets.Span(t, 0, 0.18))*(0.75+0.25*near))
	dropShell(d, widgets.Span(t, 0, 0.25))
}
