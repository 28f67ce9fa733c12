package nest

import (
	"dinotable/app/internal/prize"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// cradle is something that sits in a nest of twigs.
type cradle struct {
	holds assets.Picture // may be empty
}

func (c cradle) Draw(f *widgets.Frame) {
	if c.holds != "" {
		f.Put(widgets.Picture{Name: c.holds}, inCradle(f.Bounds))
	}
	f.Put(twigs, f.Bounds)
}

var twigs = widgets.Picture{Name: "nest-front"}

// inCradle is where an egg or a baby sits behind the twigs.
func inCradle(nest widgets.Rect) widgets.Rect {
	return nest.At(0.5, 0.43).Around(nest.W*0.8, nest.W*0.8)
}

const egg assets.Picture = "egg-closed"

// rosette is a badge.
type rosette struct {
	picture, mark assets.Picture
}

func badgeLook(badge prize.Badge) widgets.Look {
	return widgets.Sketched{Sketch: rosette{badge.Picture, badge.Mark}}
}

func (r rosette) Draw(f *widgets.Frame) {
	at := f.Bounds.Fit(1, 1)
	f.Put(widgets.Picture{Name: "badge-rosette"}, at)
	f.Put(widgets.Picture{Name: r.picture}, at.At(0.5, 0.4).Around(at.W*0.44, at.W*0.44))
	if mark := at.At(0.76, 0.66).Around(at.W*0.38, at.W*0.38); r.mark != "" {
		f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: at.W / 50}, mark)
		f.Put(widgets.Picture{Name: r.mark}, mark.Scaled(0.78))
	}
}

// card is what the narrator tells of a prize.
type card struct {
	title, subtitle, text string
}

func babyCard(w words.Language, baby prize.Baby) card {
	return card{baby.Called(w), baby.Species(w), baby.Fact(w)}
}

func badgeCard(w words.Language, badge prize.Badge) card {
	return card{title: w.Say("nest.badge"), subtitle: w.Name(words.Game(badge.Of)), text: badge.Say(w, badge.Of)}
}

func (c card) speech() string { return screen.Spoken(c.title, c.text) }

func (c card) draw(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(12).Moved(0, -2)
	var heading widgets.Rect
	switch {
	case c.title == "":
	case f.Upright():
		heading = inner.CutTop(inner.H * 0.46)
	default:
		heading = inner.CutLeft(min(290, inner.W*0.34))
		heading = heading.Centre().Around(heading.W, min(heading.H, 84))
	}
	if c.subtitle != "" {
		f.Text(c.subtitle, 19, heading.CutBottom(heading.H*0.36))
	}
	f.Text(c.title, 34, heading)
	f.Text(c.text, screen.ByShape[float32](f, 26, 22), inner)
}
