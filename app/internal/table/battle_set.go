package table

import (
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawSet draws the stage as far as it has risen, and the two players, who watch their fighters.
func (b Battle) drawSet(a Arena, risen float32, judged bool) {
	if !b.Brief {
		a.Dim(risen)
	}
	if a.Raise(b.Scenery, risen); risen < 1 {
		return
	}
	for i, fighter := range b.fighters() {
		mood := assets.Calm
		switch {
		case judged && a.Lost[i]:
			mood = assets.Sulk
		case judged:
			mood = assets.Cheer
		}
		a.Watcher(b.Moment, fighter.Side, !a.Actors[i].FacesLeft, mood)
	}
}

// drawPlates gives each fighter its number, its name and a row of dots to count, in its side's colour.
func (b Battle) drawPlates(a Arena) {
	for i, fighter := range b.fighters() {
		team, at := fighter.Face.Team, a.Box(a.Actors[i].X, Floor+80, 430, 112)
		a.Put(widgets.Box{Fill: team.Colour, Edge: theme.Outline, Radius: at.H * 0.4, Line: 3}, at)
		inner := at.Inset(at.H * 0.1)
		if fighter.Face.Badge != "" && fighter.Strength > 0 {
			a.Put(widgets.Badge{Text: fighter.Face.Badge, Fill: theme.White, Ink: theme.Outline}, inner.CutLeft(inner.H))
			a.Put(widgets.Sketched{Sketch: dots{fighter.Strength, team.Ink}}, inner.CutBottom(inner.H*0.42))
		}
		a.Put(widgets.Label{Text: fighter.Name, Size: at.H * 0.34, Colour: team.Ink}, inner)
	}
}

// dots is a strength for those who cannot read its number: the longer row wins.
type dots struct {
	count  int
	colour theme.Colour
}

func (d dots) Draw(f *widgets.Frame) {
	size := min(f.Bounds.H*0.8, f.Bounds.W/12.5)
	for _, at := range f.Bounds.Row(d.count, size, size/5) {
		f.Put(widgets.Box{Fill: d.colour, Radius: widgets.Round}, at.Fit(1, 1))
	}
}
