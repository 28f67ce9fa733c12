package editor

import (
	"slices"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

const gap = 8

// Draw fills the window.
func (s *Screen) Draw(f *widgets.Frame) {
	f.Scenery("scene-home", nil, widgets.Rect{})
	undo := widgets.Button{Name: "undo", Icon: "ui-undo", Says: s.say("name.editor.undo"), Repeats: true, Press: screen.PressIf(len(s.history) > 0, s.undo)}
	between := f.Bar([]widgets.Button{screen.BackButton(s.ways.Settings.Words, s.ways.Back)}, []widgets.Button{undo})
	body := f.Bounds
	body.CutTop(widgets.BarHeight - 6)
	if s.upright = f.Upright(); s.upright {
		s.drawCaption(f, between.Inset(2))
		s.drawUpright(f, body.Inset(gap))
	} else {
		s.drawPrompt(f, between)
		s.drawWide(f, body.Centre().Around(min(body.W-2*gap, 1400), min(body.H-2*gap, 860)))
	}
	s.drawDragged(f)
}

func (s *Screen) drawWide(f *widgets.Frame, body widgets.Rect) {
	side := body.CutRight(min(body.W*0.27, 310))
	body.CutRight(gap)
	buttons := body.CutBottom(72)
	body.CutBottom(gap)
	s.verdict.draw(f, s.ways.Settings.Words, body.CutBottom(56))
	body.CutBottom(gap)

	s.drawPalette(f, side)
	places := s.drawTable(f, body.Inset(4))
	// The caption lies in the room that a table leaves for the bar.
	s.drawCaption(f, body.At(0.5, 0).Around(min(body.W-20, 900), 44).Moved(0, 31))
	f.Spots = append(f.Spots, places...)

	const between = 20
	inward, outward := s.inwardButtons(), s.outwardButtons()
	width := min((buttons.W-between)/float32(len(inward)+len(outward)), 122)
	screen.DrawButtons(f, inward, buttons.CutLeft(width*float32(len(inward))).Cells(len(inward), 1, 6))
	screen.DrawButtons(f, outward, buttons.CutRight(width*float32(len(outward))).Cells(len(outward), 1, 6))
}

// drawUpright has no room beside the table, so the palette takes its place while it is open.
func (s *Screen) drawUpright(f *widgets.Frame, body widgets.Rect) {
	const note = 62
	screen.DrawRows(f, body.CutBottom(152), 6, slices.Insert(s.inwardButtons(), 0, s.paletteButton()), s.outwardButtons())
	body.CutBottom(gap)
	if s.paletteOpen {
		s.drawPrompt(f, body.CutTop(note))
		body.CutTop(4)
		s.drawPalette(f, body)
		return
	}
	notes := body.CutTop(2*note + 16) // which cover the room that a table leaves for the bar
	places := s.drawTable(f, screen.UprightTable(f, body.Inset(4).Moved(0, -4)))
	f.Panel(notes)
	s.drawPromptText(f, notes.CutTop(notes.H/2))
	s.verdict.draw(f, s.ways.Settings.Words, notes)
	f.Spots = append(f.Spots, places...)
}

func (s *Screen) drawPalette(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	s.work.draft.DrawPalette(&draft.Palette{
		Frame: f, Room: at.Inset(12), Draft: s.work.draft, Players: s.players(), Settings: s.ways.Settings,
		Pane: &s.pane, Chosen: s.tool, Choose: s.choose, Apply: s.apply, ChangeRules: s.changeRules,
	})
}

func (s *Screen) drawPrompt(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	s.drawPromptText(f, at)
}

func (s *Screen) drawPromptText(f *widgets.Frame, at widgets.Rect) {
	f.Text(s.word(s.prompt()), 21, at.Centre().Around(at.W-24, at.H-10).Moved(0, -1))
}

func (s *Screen) prompt() draft.Sentence {
	if s.note != nil {
		return s.note
	}
	if tool, chosen := s.chosenTool(); chosen {
		return tool.Says
	}
	switch {
	case s.tool == draft.EraseTool:
		return draft.Say("editor.prompt.erase")
	case s.picked != "":
		return draft.Say("editor.prompt.where")
	case s.upright:
		return draft.Say("name.editor.start")
	}
	return draft.Say("editor.prompt.start")
}

func (s *Screen) players() []seating.Player {
	return seating.Players(s.game, s.ways.Settings.Words, &record.Record{Setup: s.work.rules})
}

// drawTable returns the spots of its places, for the caller to add.
func (s *Screen) drawTable(f *widgets.Frame, at widgets.Rect) []widgets.Spot {
	spots := f.Nest(at, func(inner *widgets.Frame) {
		moment := table.Moment{
			View: s.shownDraft(inner).View(), Status: s.verdict.status, Viewer: game.Referee,
			Players: s.players(), Settings: *s.ways.Settings, Reviewing: true,
		}
		s.table.Draw(inner, moment)
		inner.Block()
		s.addPlaces(inner, s.table.Places(inner, moment))
	})
	f.Put(widgets.Box{Edge: theme.Outline, Radius: 12, Line: 5}, at.Inset(-4))
	return spots
}

func (s *Screen) drawCaption(f *widgets.Frame, at widgets.Rect) {
	f.Button(widgets.Button{Name: "caption", Text: " ", Says: s.say("ui.learn.caption"), Press: s.askCaption}, at)
	inner := f.Lifted("caption", at).Inset(4).Moved(0, -1)
	f.Put(widgets.Picture{Name: "ui-edit"}, inner.CutLeft(44).Centre().Around(28, 28))
	label := widgets.Label{Text: string(s.work.caption), Size: 17, Colour: f.Palette.Ink, Left: true}
	if label.Text == "" {
		label.Text, label.Colour = s.say("editor.caption"), draft.Faint(f)
	}
	if !label.Fits(inner.Size()) {
		label.Size = 14 // better small than cut short
	}
	f.Put(label, inner)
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
