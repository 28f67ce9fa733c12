package editor

import (
	"dinotable/app/internal/screen"
	"dinotable/game/record"
	"dinotable/widgets"
)

// inwardButtons change the position.
func (s *Screen) inwardButtons() []widgets.Button {
	return []widgets.Button{
		{Name: "clear", Icon: "ui-bin", Text: s.say("editor.button.clear"), Says: s.say("name.editor.clear"), Press: func() { s.apply(s.work.draft.Cleared()) }},
		{Name: "deal", Icon: "ui-shuffle", Text: s.say("editor.button.deal"), Says: s.say("name.editor.deal"), Repeats: true, Press: s.deal},
		{Name: "house rules", Icon: "ui-settings", Text: s.say("editor.button.rules"), Says: s.say("name.editor.rules"), Press: s.editRules},
	}
}

// outwardButtons hand the position on, if it can be played.
func (s *Screen) outwardButtons() []widgets.Button {
	handTo := func(take func(*record.Record)) func() {
		return screen.PressIf(s.verdict.fault == nil, func() { take(s.work.record()) })
	}
	if s.ways.Done != nil {
		return []widgets.Button{{Name: "done", Icon: "ui-check", Text: s.say("study.lesson.done"), Tone: widgets.Onward, Press: handTo(s.ways.Done)}}
	}
	return []widgets.Button{
		{Name: "worksheet", Icon: "ui-rules", Text: s.say("editor.button.worksheet"), Says: s.say("name.editor.worksheet"), Press: handTo(s.ways.Worksheet)},
		{Name: "save", Icon: "ui-export", Text: s.say("editor.button.save"), Says: s.say("name.editor.save"), Press: handTo(s.ways.Save)},
		{Name: "study", Icon: "ui-screen", Text: s.say("editor.button.show"), Says: s.say("name.editor.show"), Press: handTo(s.ways.Study)},
		{Name: "play", Icon: "ui-play", Text: s.say("editor.button.play"), Says: s.say("name.editor.play"), Tone: widgets.Onward, Press: handTo(s.ways.Play)},
	}
}

// paletteButton opens and shuts the palette of an upright frame.
func (s *Screen) paletteButton() widgets.Button {
	button := widgets.Button{
		Name: "tools", Icon: "hand", Text: s.say("editor.palette.tools"), Says: s.say("name.editor.open_tools"),
		Wanted: !s.paletteOpen, Press: func() { s.paletteOpen = !s.paletteOpen },
	}
	if s.paletteOpen {
		button.Tone, button.Says = widgets.Chosen, s.say("name.editor.close_tools")
	}
	return button
}
