package editor

import (
	"dinotable/app/internal/draft"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// verdict is what the rules make of a draft.
type verdict struct {
	status   game.Status
	fault    draft.Sentence // why it does not begin; nil if it does
	warnings []draft.Sentence
}

func judge(d draft.Draft, seed game.Seed) verdict {
	opening, err := d.Setup().Begin(seed)
	if err != nil {
		fault := d.Obstacle()
		if fault == nil {
			fault = faultOf(err)
		}
		return verdict{status: game.Opening(d.Turn()), fault: fault}
	}
	return verdict{status: opening.Status(), warnings: d.Warnings(opening.Status())}
}

// faultOf explains why a setup does not begin.
func faultOf(err error) draft.Sentence { return func(w words.Language) string { return w.Fault(err) } }

func (v verdict) draw(f *widgets.Frame, w words.Language, at widgets.Rect) {
	paper, ink := f.Palette.Paper, f.Palette.Ink
	var sign widgets.Look = widgets.Picture{Name: "ui-check"}
	text := w.Say("editor.verdict.ready")
	switch {
	case v.fault != nil:
		sign, text = widgets.Picture{Name: "ui-stop"}, w.Say("editor.verdict.not_yet")+" "+v.fault(w)
		paper, ink = theme.Mix(theme.Cream, theme.Alarm, 0.2), theme.Outline
	case len(v.warnings) > 0:
		sign = widgets.Badge{Text: "!", Fill: theme.Sun, Ink: theme.Outline}
		text = v.warnings[0](w)
		if len(v.warnings) > 1 { // the strip has room for two
			text += " " + v.warnings[1](w)
		}
		paper, ink = theme.Mix(theme.Cream, theme.Sun, 0.4), theme.Outline
	}
	f.Put(widgets.Slab{Fill: paper, Radius: 18}, at)
	inner := at.Inset(6).Moved(0, -2)
	inner.CutRight(8)
	f.Put(sign, inner.CutLeft(50).Centre().Around(34, 34))
	f.Put(widgets.Label{Text: text, Size: 17, Colour: ink, Left: true}, inner)
}
