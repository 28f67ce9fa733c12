package editor

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// verdict is what the rules make of a draft.
type verdict struct {
	status   game.Status
	fault    sentence // why it does not begin; nil if it does
	warnings []sentence
}

func judge(d draft, seed game.Seed) verdict {
	opening, err := d.setup().Begin(seed)
	if err != nil {
		fault := d.obstacle()
		if fault == nil {
			fault = faultOf(err)
		}
		return verdict{status: game.Opening(d.turn()), fault: fault}
	}
	return verdict{status: opening.Status(), warnings: d.warnings(opening.Status())}
}

// overAtOnce warns of a game for two that ends before its first move.
func overAtOnce(kind game.Kind, opening game.Status) sentence {
	if opening.Winner == game.Nobody {
		return message("editor.verdict.both_stuck")
	}
	return message("editor.verdict.stuck", sideArg(kind, opening.Winner.Opponent()))
}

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
