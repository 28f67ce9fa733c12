// Package widgets owns what is drawn and how it is touched: the board, pieces,
// cards, hands, die and eggs, and the stage that shows them. It knows no rules.
//
// A screen is a function that fills a Frame with looks and spots. The Stage is
// the one Fyne widget: it turns frames into images, and presses and keys into
// calls of the spots.
package widgets

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/theme"
)

// Look is a comparable value that can paint itself. Equal looks of one size
// share one image.
type Look interface {
	paint(painter)
}

// Sprite is a look placed in a frame.
type Sprite struct {
	Look    Look
	Size    Point // what it is painted at
	At      Rect  // what it is stretched to
	Opacity float32
}

// SpotName tells a spot from the others of its screen, from frame to frame.
type SpotName string

// Spot is an area that answers to the mouse and the keyboard. It acts as the
// button goes down, so no wobble can lose a click.
type Spot struct {
	Name    SpotName
	Says    string // what it is called aloud, in the language in use
	Area    Rect
	Press   func()
	Release func()       // ends a hold
	Drop    func()       // something dragged is let go here
	Slide   func(Point)  // follows the pointer while it is held
	Key     fyne.KeyName // presses it from anywhere
	Drags   bool         // it can be dragged
	Repeats bool         // quick presses all count
	Wanted  bool         // the obvious next thing: the focus and the hand go here
	Unseen  bool         // it takes no focus

	wordless bool // it is a button with only a picture
}

// Frame is one picture of a screen, and what can be pressed in it.
type Frame struct {
	Bounds  Rect // at least 1024 by 768 units, or 520 by 1000 if it is Upright
	Now     time.Duration
	Palette theme.Palette
	Pressed Point // where the latest press or drop was
	Still   bool  // reduced motion

	Sprites []Sprite
	Spots   []Spot
	// Guide asks for a hand to point at the wanted spot once the player is idle.
	Guide bool

	wideOnly  bool // its stage has no upright layouts
	low       bool // it is for a phone on its side, where a unit is tiny
	scrollers []Scroller
	hovered   SpotName
	dragged   SpotName
	pointer   Point
	animated  bool
	stirred   time.Duration // the latest press, or the latest change of what is wanted
	wakeAt    time.Duration // when the next frame is due, if none is sooner
}

// The least that a frame holds; one of the two is met exactly.
const (
	leastWidth, leastHeight     = 1024, 768
	uprightWidth, uprightHeight = 520, 1000
)

func (f *Frame) upright(size Point) bool { return !f.wideOnly && size.X < 0.8*size.Y }

// unitIn is how large a frame's unit is in an area.
func (f *Frame) unitIn(size Point) float32 {
	if f.upright(size) {
		return min(size.X/uprightWidth, size.Y/uprightHeight)
	}
	return min(size.X/leastWidth, size.Y/leastHeight)
}

// Upright reports whether the frame is tall and narrow, as a phone is.
func (f *Frame) Upright() bool { return f.upright(f.Bounds.Size()) }

// Put draws a look over what is there.
func (f *Frame) Put(look Look, at Rect) { f.Warp(look, at.Size(), at, 1) }

// Warp draws a look stretched and faded. Anything that changes size from frame
// to frame goes through here, so that it is painted only once.
func (f *Frame) Warp(look Look, size Point, at Rect, opacity float32) {
	if opacity > 0 && at.W > 0 && at.H > 0 {
		f.Sprites = append(f.Sprites, Sprite{look, size, at, min(opacity, 1)})
	}
}

// Add puts a spot over those that are there.
func (f *Frame) Add(spot Spot) { f.Spots = append(f.Spots, spot) }

// Block takes away every spot and scroller so far: what follows is modal.
func (f *Frame) Block() { f.Spots, f.scrollers = nil, nil }

// Progress is how far an animation has run, from 0 to 1. It asks for frames
// until the end, and under reduced motion is at the end from the start.
func (f *Frame) Progress(start, length time.Duration) float32 {
	if f.Still || f.Now >= start+length {
		return 1
	}
	f.animated = true
	return max(0, float32(f.Now-start)/float32(length))
}

// Dragging says where the pointer has dragged a spot, if it has.
func (f *Frame) Dragging(name SpotName) (Point, bool) {
	return f.pointer, name != "" && f.dragged == name
}

// Spot finds a spot by its name.
func (f *Frame) Spot(name SpotName) (Spot, bool) {
	return topmost(f.Spots, func(spot Spot) bool { return spot.Name == name })
}

func topmost[T any](layers []T, fits func(T) bool) (layer T, found bool) {
	for _, candidate := range slices.Backward(layers) {
		if fits(candidate) {
			return candidate, true
		}
	}
	return layer, false
}

func (f *Frame) spotAt(p Point) (Spot, bool) {
	return topmost(f.Spots, func(spot Spot) bool { return spot.Area.Contains(p) })
}

// Wanted finds the spot that is the obvious next thing.
func (f *Frame) Wanted() (Spot, bool) {
	return topmost(f.Spots, func(spot Spot) bool { return spot.Wanted })
}

// Want makes one spot the obvious next thing, in place of any other.
func (f *Frame) Want(name SpotName) {
	for i := range f.Spots {
		f.Spots[i].Wanted = f.Spots[i].Name == name
	}
}
