package table

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/guide"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Draw fills the window with the table, the bar above it, and whatever covers them.
func (s *Session) Draw(f *widgets.Frame) {
	status := s.match.Status()
	switch {
	case s.curtained():
		drawCurtain(f, s.players[status.Turn], s.prompt(), s.openCurtain)
	case s.timeline.Playing():
		s.timeline.Draw(f)
		f.Block()
		f.Add(widgets.Spot{Name: "skip", Area: f.Bounds, Press: s.skip, Wanted: true, Unseen: true})
	default:
		moment := s.moment()
		s.table.Draw(f, moment)
		f.Guide = s.host.Settings.Hand && moment.Input != nil && (s.file.Setup.Kind() != game.Classic || status.Turns < 2)
	}
	if status.Over() && !s.timeline.Playing() {
		s.drawEnding(f)
	} else {
		s.drawBar(f)
	}
}

// prompt says whose turn it is and what to do.
func (s *Session) prompt() string {
	status := s.match.Status()
	switch {
	case status.Over():
		return Verdict(s.players, status.Winner) + " " + s.table.Ending(status)
	case s.curtained():
		return s.players[status.Turn].Name + "'s turn.\nEveryone else, look away!"
	case !s.players[status.Turn].Person():
		return s.players[status.Turn].Name + " is playing."
	}
	return s.players[status.Turn].Name + ", " + s.table.Prompt(s.moment())
}

func (s *Session) drawBar(f *widgets.Frame) {
	left := []widgets.Button{
		{Name: "home", Icon: "ui-home", Press: s.host.Home},
		{Name: "undo", Icon: "ui-undo", Press: s.undo(), Key: fyne.KeyPageUp, Repeats: true},
		{Name: "redo", Icon: "ui-redo", Press: s.redo(), Key: fyne.KeyPageDown, Repeats: true},
	}
	room := f.Bar(left, []widgets.Button{
		{Name: "settings", Icon: "ui-settings", Press: s.host.OpenSettings},
		{Name: "second window", Icon: "ui-screen", Press: s.host.ChooseAudience},
		{Name: "rules", Icon: "ui-rules", Key: fyne.KeyF1, Press: s.host.OpenRules},
	})
	switch {
	case s.curtained():
	case s.refusal != nil:
		s.drawRefusal(f, room)
	default:
		s.drawCaption(f, room)
	}
}

func (s *Session) drawCaption(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(7).Moved(0, -2)
	speaker, news, prompt := s.match.Status().Turn, s.news.text, s.prompt()
	if s.timeline.Playing() {
		speaker, news, prompt = s.match.StatusAt(s.match.Played()-1).Turn, "", s.news.text
		if prompt == "" {
			prompt = s.players[speaker].Name + " is playing."
		}
	}
	if speaker != game.Nobody {
		f.Put(s.players[speaker].Portrait(), inner.CutLeft(inner.H))
	}
	f.Button(widgets.Button{Name: "repeat", Icon: "ui-speaker", Tone: widgets.Inset, Key: fyne.KeyR, Press: func() {
		s.host.Announcer.Say(strings.TrimSpace(news + " " + prompt))
	}}, inner.CutRight(inner.H))
	if topic := s.news.topic; topic != "" {
		inner.CutRight(4)
		f.Button(widgets.Button{Name: "why battle", Text: "Why?", Tone: widgets.Inset, Press: func() { s.host.Explain(topic) }}, inner.CutRight(70))
	}
	inner = inner.Centre().Around(inner.W-16, inner.H+4)
	if news != "" {
		f.Text(news, 17, inner.CutTop(22))
	}
	f.Text(prompt, 24, inner)
}

// drawRefusal says why in a sentence and a picture, and offers the rule's page.
func (s *Session) drawRefusal(f *widgets.Frame, at widgets.Rect) {
	const signShown = 1200 * time.Millisecond
	refusal := s.refusal
	if t := f.Progress(s.refusedAt, signShown); t < 1 || f.Still { // where the player is looking
		sign := f.Pressed.Around(64, 64).Moved(6*widgets.Wave(t, 3)*(1-t), 0)
		f.Warp(widgets.Picture{Name: "ui-stop"}, sign.Size(), sign, 1)
	}
	f.Panel(at)
	f.Put(widgets.Ring{Colour: theme.Alarm, Radius: 22}, at.Inset(-3))
	inner := at.Inset(7).Moved(0, -2)
	f.Button(widgets.Button{Name: "why", Text: "Why?", Tone: widgets.Onward, Press: func() { s.host.Explain(refusal.Rule) }}, inner.CutRight(76))
	topics := guide.Topics(s.host.Settings.Words, s.file.Setup, s.host.Settings.Numbering)
	topic := topics[guide.Find(topics, refusal.Rule)]
	topic.Draw(f, inner.CutLeft(float32(len(topic.Picture))*42))
	f.Text(refusal.Message, 20, inner.Centre().Around(inner.W-16, inner.H+4))
}
