package editor

import (
	"cmp"
	"errors"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// verdict is what the rules make of a draft.
type verdict struct {
	status   game.Status
	fault    string // why it does not begin; empty if it does
	warnings []string
}

func judge(d draft, seed game.Seed) verdict {
	opening, err := d.setup().Begin(seed)
	if err != nil {
		return verdict{status: game.Opening(d.turn()), fault: cmp.Or(d.obstacle(), reason(err))}
	}
	return verdict{status: opening.Status(), warnings: d.warnings(opening.Status())}
}

// reason turns an error of Begin into a sentence.
func reason(err error) string {
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		return look.Capital(fault.Reason) + "."
	}
	return err.Error()
}

func (v verdict) draw(f *widgets.Frame, at widgets.Rect) {
	const mostWarnings = 2 // the strip has two lines
	paper, ink := f.Palette.Paper, f.Palette.Ink
	var sign widgets.Look = widgets.Picture{Name: "ui-check"}
	text := "This position is ready to play."
	switch {
	case v.fault != "":
		sign, text = widgets.Picture{Name: "ui-stop"}, "This cannot be played yet. "+v.fault
		paper, ink = theme.Mix(theme.Cream, theme.Alarm, 0.2), theme.Outline
	case len(v.warnings) > 0:
		sign = widgets.Badge{Text: "!", Fill: theme.Sun, Ink: theme.Outline}
		text = strings.Join(v.warnings[:min(len(v.warnings), mostWarnings)], " ")
		paper, ink = theme.Mix(theme.Cream, theme.Sun, 0.4), theme.Outline
	}
	f.Put(widgets.Slab{Fill: paper, Radius: 18}, at)
	inner := at.Inset(6).Moved(0, -2)
	inner.CutRight(8)
	f.Put(sign, inner.CutLeft(50).Centre().Around(34, 34))
	f.Put(widgets.Label{Text: text, Size: 17, Colour: ink, Left: true}, inner)
}
