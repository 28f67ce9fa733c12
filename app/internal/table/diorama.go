package table

import (
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// A diorama is measured as its scenery is drawn: so wide and high, with feet on the floor.
const (
	dioramaWidth  = 1200
	dioramaHeight = 700
	Middle        = dioramaWidth / 2
	Floor         = 560
)

// Diorama is a little stage over the table, on which characters act.
type Diorama struct {
	*widgets.Frame
	Area widgets.Rect
}

// NewDiorama finds room for a stage that is at most so wide.
func NewDiorama(f *widgets.Frame, widest float32) Diorama {
	room := f.BelowBar().Inset(8)
	if f.Upright() { // only the leaves at its ends are lost
		room = room.Centre().Around(min(room.W*1.18, max(room.W, 700)), room.H)
	}
	return Diorama{f, room.Centre().Around(min(room.W, widest), room.H).Fit(dioramaWidth, dioramaHeight)}
}

// Dim darkens the table, by a share from 0 to 1.
func (d Diorama) Dim(share float32) {
	shade := theme.Outline
	shade.A = 0x78
	d.Warp(widgets.Flat{Colour: shade}, widgets.Point{X: 4, Y: 4}, d.Bounds, share)
}

// Raise draws the scenery, which grows out of the table as a share goes from 0 to 1.
func (d Diorama) Raise(scenery assets.Picture, share float32) {
	d.Warp(widgets.Picture{Name: scenery}, d.Area.Size(), d.Area.Scaled(0.6+0.4*widgets.Ease(share)), 2*share)
}

// Closeup is the part of the stage where things happen.
func (d Diorama) Closeup() widgets.Rect { return d.Box(Middle, 345, 940, 705) }

// Box is an area of the frame, given by its middle and its size on the stage.
func (d Diorama) Box(x, y, w, h float32) widgets.Rect {
	unit := d.Area.W / dioramaWidth
	return d.Area.At(x/dioramaWidth, y/dioramaHeight).Around(w*unit, h*unit)
}

// Prop draws a picture at a share of its size.
func (d Diorama) Prop(picture widgets.Picture, x, y, size, share float32) {
	at := d.Box(x, y, size, size)
	d.Warp(picture, at.Size(), at.Scaled(share), 1)
}

// Flash draws a picture that pops up and fades as t goes from 0 to 1.
func (d Diorama) Flash(name assets.Picture, x, y, size, t float32) {
	if at := d.Box(x, y, size, size); t > 0 {
		d.Warp(widgets.Picture{Name: name}, at.Size(), at.Scaled(widgets.Pop(min(1, 2*t))), 1-widgets.Span(t, 0.6, 1))
	}
}

// Scatter throws copies of a picture out from a place.
func (d Diorama) Scatter(name assets.Picture, x, y float32, count int, size, reach, t float32) {
	at := d.Box(x, y, size, reach)
	d.Burst(widgets.Picture{Name: name}, at.Centre(), count, at.W, at.H, t)
}

// Watcher draws a player's face in a top corner, with a feeling about what is being acted.
func (d Diorama) Watcher(m Moment, seat game.Seat, left bool, mood assets.Mood) {
	x := float32(dioramaWidth - 225)
	if left {
		x = 225
	}
	d.Put(m.Players[seat].Feeling(mood), d.Box(x, 70, 160, 160))
}

// Actor is a character with a mark on the floor.
type Actor struct {
	Picture   assets.Picture
	X, Size   float32
	FacesLeft bool
}

// Pose is how an actor stands, and how far from the mark.
type Pose struct {
	Mood      assets.Mood
	Ahead, Up float32
	Lean      int     // degrees forward; each is painted afresh, so use few
	Squash    float32 // the share of its height that goes into its width
	Shrink    float32 // 1 is gone
	About     bool    // it has turned round
}

// Forward is 1 if the actor faces right, or else -1.
func (a Actor) Forward() float32 {
	if a.FacesLeft {
		return -1
	}
	return 1
}

// Place is the area of an actor who stands on the mark.
func (d Diorama) Place(a Actor) widgets.Rect {
	const soles = 244.0 / 256 // in a character's drawing
	return d.Box(a.X, Floor-a.Size*(soles-0.5), a.Size, a.Size)
}

// Act draws an actor and its shadow.
func (d Diorama) Act(a Actor, pose Pose) {
	a.X += pose.Ahead * a.Forward()
	shadow := d.Box(a.X, Floor, a.Size*0.7, a.Size*0.12)
	d.Warp(Shadow, shadow.Size(), shadow.Scaled((1-pose.Shrink)/(1+pose.Up/300)), 1)

	home := d.Place(a)
	w, h := home.W*(1+pose.Squash)*(1-pose.Shrink), home.H*(1-pose.Squash)*(1-pose.Shrink)
	at := home.Centre().Around(w, h).Moved(0, (home.H-h)*0.45-pose.Up*home.H/a.Size)
	picture := widgets.Picture{Name: a.Picture.In(pose.Mood), Mirror: a.FacesLeft != pose.About, Turn: pose.Lean * int(a.Forward())}
	turned(d.Frame, picture, home.Size(), at)
}

// Daze circles an actor's head with stars.
func (d Diorama) Daze(a Actor, t float32) {
	const stars = 3
	for i := range stars {
		round := widgets.Point{}.Orbit(a.Size*0.26, 1.2*t+float32(i)/stars)
		d.Prop(widgets.Picture{Name: "ui-star"}, a.X+round.X, Floor-a.Size*0.96+round.Y/3.5, 56, 1)
	}
}
