package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"

	"dinotable/assets"
	"dinotable/theme"
)

// Tone says how much a button stands out.
type Tone uint8

// The tones.
const (
	Plain  Tone = iota
	Inset       // resting on a panel
	Chosen      // the option in force, which also wears a tick
	Onward      // the way on
)

// Button is a picture, a word or both, that can be pressed. With no Press it is greyed out.
type Button struct {
	Name    SpotName
	Icon    assets.Picture
	Text    string
	Says    string // what it is called aloud, if that is not its Text
	Tone    Tone
	Press   func()
	Release func()
	Key     fyne.KeyName
	Repeats bool
	Wanted  bool
	Small   bool // its text is a phrase, set small enough to wrap
}

// Option is a button that is one of several choices.
func Option(name SpotName, icon assets.Picture, text string, chosen bool, press func()) Button {
	button := Button{Name: name, Icon: icon, Text: text, Tone: Inset, Press: press, Repeats: true}
	if chosen {
		button.Tone = Chosen
	}
	return button
}

// Button draws a button and adds its spot.
func (f *Frame) Button(b Button, at Rect) {
	if b.Press == nil {
		f.Put(buttonFace{icon: b.Icon, text: b.Text, fill: f.Palette.Well, ink: f.Palette.Ink, small: b.Small, greyed: true}, at)
		return
	}
	face := buttonFace{icon: b.Icon, text: b.Text, fill: f.Palette.Paper, ink: f.Palette.Ink, small: b.Small}
	switch b.Tone {
	case Inset:
		face.fill = f.Palette.Well
	case Chosen:
		face.fill, face.ink = theme.Sun, theme.Outline
	case Onward:
		face.fill, face.ink = theme.Leaf, theme.White
	}
	f.Put(face, f.Lifted(b.Name, at))
	if b.Tone == Chosen && b.Release == nil {
		f.Put(Picture{Name: "ui-check"}, f.Lifted(b.Name, at).At(1, 0).Around(26, 26).Moved(-9, 7))
	}
	f.Add(Spot{
		Name: b.Name, Says: cmp.Or(b.Says, b.Text), Area: at, Press: b.Press, Release: b.Release,
		Key: b.Key, Repeats: b.Repeats, Wanted: b.Wanted, wordless: b.Text == "",
	})
}

// Lifted is the area, raised a little while the pointer is over the spot.
func (f *Frame) Lifted(name SpotName, at Rect) Rect {
	if f.hovered == name {
		return at.Moved(0, -3)
	}
	return at
}

type buttonFace struct {
	icon      assets.Picture
	text      string
	fill, ink theme.Colour
	small     bool
	greyed    bool
}

// layOut divides the button between its picture and its text.
func (b buttonFace) layOut(area Rect) (icon Rect, label Label, text Rect) {
	text = area.Inset(min(12, area.H*0.15)).Moved(0, -2)
	label = Label{Text: b.text, Size: min(30, max(16, area.H*0.36)), Colour: b.ink}
	if b.small {
		label.Size, text = 18, area.Inset(8).Moved(0, -2)
	}
	switch {
	case b.text == "":
		icon = text
	case b.icon == "":
	case area.W < 1.7*area.H || area.H > 150:
		label.Size, icon = max(15, area.H*0.15), area.Inset(7)
		text = icon.CutBottom(label.Size*1.6).Moved(0, -2)
	default:
		icon = text.CutLeft(min(text.H, text.W/3))
		text.CutLeft(4)
	}
	if !label.Fits(text.Size()) { // large type can shrink further than a label would let it
		label.Size = min(label.Size, max(18, label.Size*smallestType))
	}
	return icon, label, text
}

func (b buttonFace) paint(p painter) {
	radius := min(20, p.H*0.3)
	icon, label, text := b.layOut(p.Rect)
	p.put(Slab{b.fill, radius}, p.Rect)
	if b.icon != "" {
		p.picture(b.icon, icon, assets.Pose{})
	}
	p.put(label, text)
	if b.greyed {
		p.put(Box{Fill: faded(b.fill, 0.68), Radius: radius}, p.Rect)
	}
}

// BarHeight is the strip that Bar takes.
const BarHeight = 76

// Bar draws buttons along the top, from the left and from the right,
// and returns the room between them. In an upright frame, the room is
// below them where there are more than three.
func (f *Frame) Bar(left, right []Button) Rect {
	const size, gap = 60, 6
	bar := Rect{X: 8, Y: 8, W: f.Bounds.W - 16, H: size}
	if f.low && f.Bounds.W >= leastForSideButtons {
		f.sideButtons(left, right)
		left, right = nil, nil
	}
	for _, button := range left {
		f.Button(button, bar.CutLeft(size))
		bar.CutLeft(gap)
	}
	for _, button := range right {
		f.Button(button, bar.CutRight(size))
		bar.CutRight(gap)
	}
	if f.Upright() && len(left)+len(right) > 3 {
		return Rect{X: 8, Y: BarHeight - 2, W: f.Bounds.W - 16, H: uprightCaption - 8}
	}
	return bar.Centre().Around(min(bar.W-2*gap, 860), size+4)
}

// leastForSideButtons is the width at which no page reaches into the corners.
const leastForSideButtons = 1520

// sideButtons stands a bar's buttons down the sides, large enough for a finger.
func (f *Frame) sideButtons(left, right []Button) {
	const size, gap = 100, 10
	area := f.Bounds.Inset(gap)
	for _, side := range []struct {
		buttons []Button
		column  Rect
	}{{left, area.CutLeft(size)}, {right, area.CutRight(size)}} {
		for _, button := range side.buttons {
			f.Button(button, side.column.CutTop(size))
			side.column.CutTop(gap)
		}
	}
}

// uprightCaption is the second strip of an upright bar, which has room for two lines.
const uprightCaption = 84

// BelowBar is what a full bar leaves of the frame.
func (f *Frame) BelowBar() Rect {
	area := f.Bounds
	if area.CutTop(BarHeight); f.Upright() {
		area.CutTop(uprightCaption - 4)
	}
	return area
}
