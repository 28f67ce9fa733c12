package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"dinotable/theme"
)

// Clock is the stage's time and its queue. Every callback runs on the UI
// goroutine, except the work of Background.
type Clock interface {
	Now() time.Duration
	// After calls back once, unless it is cancelled first.
	After(wait time.Duration, then func()) (cancel func())
	// EachFrame calls back before every frame, until it is stopped.
	EachFrame(tick func()) (stop func())
	// Background does work on another goroutine, and then calls back.
	Background(work, then func())
}

// Stage is the widget that fills the window and shows one screen at a time.
type Stage struct {
	widget.BaseWidget

	Palette theme.Palette
	Still   bool    // reduced motion
	Zoom    float32 // 1 or more; the enlarged picture follows the pointer or the focus
	// Uprights gives a tall, narrow window upright frames, for screens that have a layout for them.
	Uprights bool
	// Unpainted makes frames but no pictures, for checks of layout.
	Unpainted bool
	// OnResize is told when the window's size changes.
	OnResize func()
	// OnFocusLost is told when another window or a dialog takes the keyboard.
	OnFocusLost func()
	// OnRest is told the name of a spot that the pointer or the focus has come to rest on.
	OnRest func(says string)

	clock   Clock
	screen  func(*Frame)
	frame   *Frame
	display display
	input   input
	reader  reader
	low     bool
	send    func(*Frame) // nil unless the frames are for another device

	settled      fyne.Size // what frames are laid out for, while a resize goes on
	cancelResize func()
	stopFrames   func()
	cancelWake   func()
}

// NewStage makes a stage that draws a screen.
func NewStage(clock Clock, screen func(*Frame)) *Stage {
	s := &Stage{Palette: theme.Light, Zoom: 1, clock: clock, screen: screen, frame: &Frame{}}
	s.input = input{held: map[fyne.KeyName]Spot{}, lastPress: -time.Hour}
	s.ExtendBaseWidget(s)
	return s
}

// OnlyShows makes a stage that never takes the keyboard, so that its window's own keys work.
func (s *Stage) OnlyShows() { s.input.passive = true }

// Frame is what the stage shows now.
func (s *Stage) Frame() *Frame { return s.frame }

// Now is the clock's time.
func (s *Stage) Now() time.Duration { return s.clock.Now() }

// After calls back once and then redraws, unless it is cancelled first.
func (s *Stage) After(wait time.Duration, then func()) (cancel func()) {
	return s.clock.After(wait, func() {
		then()
		s.Redraw()
	})
}

// Background does work off the UI goroutine, calls back on it, and redraws.
func (s *Stage) Background(work, then func()) {
	s.clock.Background(work, func() {
		then()
		s.Redraw()
	})
}

// Redraw asks the screen for a new frame and shows it.
func (s *Stage) Redraw() {
	if s.settled.IsZero() {
		return
	}
	f, scale := s.compose(s.settled)
	s.frame = f
	s.input.follow(f)
	s.drawFocus(f)
	s.drawGuide(f)
	s.name(f)
	if stop(&s.cancelWake); f.wakeAt > 0 {
		s.cancelWake = s.clock.After(f.wakeAt-f.Now, s.Redraw)
	}
	if s.send != nil {
		s.send(f)
	} else if !s.Unpainted {
		s.display.show(f.Sprites, s.viewport(scale), f.animated)
	}
	if s.reader.labels != nil && s.reader.follow(f.Spots, s.viewport(scale)) {
		s.display.nudge.Refresh() // Fyne tells the screen reader only after it has painted
	}

	if !f.animated {
		stop(&s.stopFrames)
	} else if s.stopFrames == nil {
		s.stopFrames = s.clock.EachFrame(s.Redraw)
	}
}

// compose has the screen fill a frame for a window, and says how large its units are there.
func (s *Stage) compose(window fyne.Size) (f *Frame, scale float32) {
	f = &Frame{
		Now: s.clock.Now(), Palette: s.Palette, Still: s.Still, Pressed: s.input.lastAt, wideOnly: !s.Uprights, low: s.low,
		Sprites: make([]Sprite, 0, len(s.frame.Sprites)+8),
		hovered: s.input.hovered, dragged: s.input.dragged, pointer: s.input.pointer, stirred: s.input.idleSince,
	}
	scale = f.unitIn(Point{window.Width, window.Height})
	f.Bounds = Rect{W: window.Width / scale, H: window.Height / scale}
	s.screen(f)
	return f, scale
}

// Prepare starts painting the first frame, and leaves a core to open the window meanwhile.
func (s *Stage) Prepare(window fyne.Size) {
	f, scale := s.compose(window)
	s.display.paint(f.Sprites, viewport{scale: scale * s.Zoom})
}

// stop calls a cancel function, if there is one, and forgets it.
func stop(cancel *func()) {
	if *cancel != nil {
		(*cancel)()
		*cancel = nil
	}
}

func (s *Stage) viewport(scale float32) viewport {
	density := float32(1)
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(s); canvas != nil {
		const far = 1000
		x, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(far, far))
		density = float32(x) / far
	}
	anchor := s.input.pointer
	if spot, focused := s.input.focused(s.frame); focused {
		anchor = spot.Area.Centre()
	}
	return viewport{
		density: density,
		scale:   scale * s.Zoom * density,
		stretch: Point{s.Size().Width / s.settled.Width, s.Size().Height / s.settled.Height},
		origin:  Point{}.Toward(anchor, 1-1/s.Zoom),
	}
}

// resized stretches the picture at once, and paints it afresh only when the
// size has come to rest.
func (s *Stage) resized(size fyne.Size) {
	const rest = 120 * time.Millisecond
	stop(&s.cancelResize)
	switch {
	case size.Width < 1 || size.Height < 1:
		return
	case s.settled.IsZero():
		s.settled = size
	case size != s.settled:
		if s.OnResize != nil {
			s.OnResize()
		}
		s.cancelResize = s.After(rest, func() { s.settled = size })
	}
	s.Redraw()
}

// CreateRenderer is for Fyne.
func (s *Stage) CreateRenderer() fyne.WidgetRenderer { return stageRenderer{s} }

type stageRenderer struct {
	stage *Stage
}

func (r stageRenderer) Layout(size fyne.Size)        { r.stage.resized(size) }
func (r stageRenderer) MinSize() fyne.Size           { return fyne.NewSize(320, leastHeight/2) }
func (r stageRenderer) Objects() []fyne.CanvasObject { return r.stage.display.objects }
func (r stageRenderer) Refresh()                     { r.stage.Redraw() }
func (r stageRenderer) Destroy()                     {}
