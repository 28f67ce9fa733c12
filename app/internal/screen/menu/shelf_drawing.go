package menu

import (
	"slices"
	"strings"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/game/record"
	"dinotable/widgets"
)

func (s *shelf) Draw(f *widgets.Frame) {
	body := s.DrawPage(f, screen.Paged(s.heading, s.page, s.pages), screen.TurnButtons(f, s.Shell, s.page, s.pages, func(page int) {
		s.page, s.chosen = page, 0
		s.Enter()
	})...)
	buttons := s.buttons()
	if last := len(buttons) - 1; f.Upright() && last > 0 && buttons[last].Wanted { // the way on gets a row to itself
		f.Button(buttons[last], body.CutBottom(76))
		body.CutBottom(8)
		buttons = buttons[:last]
	}
	screen.DrawButtons(f, buttons, body.CutBottom(screen.ByShape[float32](f, 72, 84)).Row(len(buttons), 190, 6))
	body.CutBottom(12)
	if len(s.items) == 0 {
		note := body.Centre().Around(min(body.W, 620), 180)
		f.Panel(note)
		f.Text(s.empty, 26, note.Inset(20))
	}
	for i, at := range body.Cells(screen.ByShape(f, 3, 2), screen.ByShape(f, 2, 3), 12)[:len(s.items)] {
		s.drawItem(f, i, at)
	}
}

func (s *shelf) drawItem(f *widgets.Frame, index int, at widgets.Rect) {
	shown := s.items[index]
	says := s.spokenTitle(shown)
	if !s.overheard {
		says = screen.Spoken(append([]string{says}, strings.Split(shown.detail, "\n")...)...)
	}
	pickable{kind: "item", index: index, says: says, chosen: index == s.chosen, choose: func() { s.chosen = index }}.draw(f, at)
	inner := at.Inset(12)
	inner.CutBottom(4)
	detail := float32(46)
	if len(shown.players) == 0 { // it is prose, and not two short lines
		detail = screen.ByShape[float32](f, 62, 86)
	}
	f.Text(shown.detail, 17, inner.CutBottom(detail))
	f.Text(shown.title, 22, inner.CutBottom(32))
	if len(shown.players) > 0 {
		var faces []widgets.Rect
		if inner.W < 1.4*inner.H {
			faces = inner.CutBottom(42).Moved(0, 2).Row(len(shown.players), 42, 2)
		} else {
			faces = inner.CutRight(48).Cells(1, max(4, len(shown.players)), 0)
		}
		for i, player := range shown.players {
			f.Put(player.Portrait(), faces[i].Fit(1, 1).Inset(1))
		}
	}
	f.Put(shown.picture, inner.Fit(4, 3))
}

func (s *shelf) spokenTitle(of item) string {
	if s.overheard {
		return s.Say("name.shelf.secret")
	}
	return of.title
}

func (s *shelf) buttons() []widgets.Button {
	var chosen item
	if s.chosen < len(s.items) {
		chosen = s.items[s.chosen]
	}
	named := words.Text("Name", s.spokenTitle(chosen))
	var use []widgets.Button
	if chosen.use != nil {
		use = append(use, widgets.Button{Name: "use", Icon: "ui-play", Text: chosen.useText, Says: screen.Spoken(s.spokenTitle(chosen), chosen.useText), Tone: widgets.Onward, Wanted: true, Press: chosen.use})
	}
	if !s.ReachesFiles() {
		return use
	}
	adult := func(do func()) func() { return func() { s.AsAdult(do) } }
	export := screen.PressIf(chosen.contents != nil, func() { s.Export(chosen.fileName, chosen.contents, nil) })
	remove := screen.PressIf(chosen.remove != nil, adult(func() {
		putBack, err := chosen.remove()
		if err == nil {
			s.putBacks = append(s.putBacks, putBack)
		}
		s.done(err)
	}))
	buttons := []widgets.Button{
		{Name: "import", Icon: "ui-import", Text: s.Say("ui.shelf.import"), Says: s.Say("name.shelf.import"), Press: adult(func() {
			s.Desktop.ChooseFile(func(path string) { s.importFile(path, s.added) })
		})},
		{Name: "export", Icon: "ui-export", Text: s.Say("ui.shelf.export"), Says: s.Say("name.shelf.export", named), Press: export},
		{Name: "delete", Icon: "ui-bin", Text: s.Say("ui.shelf.delete"), Says: s.Say("name.shelf.delete", named), Press: remove},
	}
	if s.create != nil {
		buttons = slices.Insert(buttons, 0, widgets.Button{Name: "new", Icon: "ui-plus", Text: s.Say("own.new"), Wanted: len(s.items) == 0, Press: adult(s.create)})
	}
	if chosen.edit != nil {
		buttons = append(buttons, widgets.Button{Name: "edit", Icon: "ui-edit", Text: s.Say("own.edit"), Says: screen.Spoken(s.spokenTitle(chosen), s.Say("own.edit")), Press: adult(chosen.edit)})
	}
	if s.paste != nil {
		buttons = slices.Insert(buttons, 1, widgets.Button{Name: "paste", Icon: "ui-edit", Text: s.Say("ui.shelf.paste"), Says: s.Say("name.shelf.paste"), Press: adult(func() { s.paste(s.added) })})
	}
	if last := len(s.putBacks) - 1; last >= 0 {
		buttons = append(buttons, widgets.Button{Name: "undo delete", Icon: "ui-undo", Text: s.Say("ui.shelf.put_back"), Says: s.Say("name.shelf.put_back"), Tone: widgets.Onward, Press: func() {
			putBack := s.putBacks[last]
			s.putBacks = s.putBacks[:last]
			s.done(putBack())
		}})
	}
	if chosen.rename != nil {
		buttons = append(buttons, widgets.Button{Name: "rename", Icon: "ui-edit", Text: s.Say("ui.shelf.rename"), Says: s.Say("name.shelf.rename", named), Press: adult(func() {
			screen.AskText(s.Shell, s.Say("ui.saves.name"), record.Name(chosen.title), func(name record.Name) { s.done(chosen.rename(name)) })
		})})
	}
	if chosen.review != nil {
		buttons = append(buttons, widgets.Button{Name: "review", Icon: "ui-eye", Text: s.Say("ui.button.review"), Says: s.Say("name.shelf.review", named), Press: chosen.review})
	}
	return append(buttons, use...)
}
