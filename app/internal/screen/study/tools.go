package study

import (
	"fyne.io/fyne/v2"

	"dinotable/game"
	"dinotable/widgets"
)

// toggleTone shows whether a tool is on.
func toggleTone(on bool) widgets.Tone {
	if on {
		return widgets.Chosen
	}
	return widgets.Plain
}

func (d *desk) tools(p page) []widgets.Button {
	return append([]widgets.Button{
		{Name: "present", Icon: "ui-screen", Text: d.say("study.tool.present"), Key: fyne.KeyP, Tone: toggleTone(*d.host.Presenting), Press: d.host.TogglePresenter},
		{Name: "share", Icon: "ui-export", Text: d.say("study.tool.share"), Press: func() { d.share(p) }},
		{Name: "pen", Icon: "ui-edit", Text: d.say("study.tool.pen"), Key: fyne.KeyD, Tone: toggleTone(d.pen.on), Press: func() { d.pen = pen{on: !d.pen.on} }},
	}, p.tools...)
}

func (d *desk) share(p page) {
	m, marks := d.moment(d.line.Played()), d.line.marks[d.line.Played()]
	position := Position{File: d.file, Viewer: d.viewer, Draw: func(f *widgets.Frame) {
		d.table.Draw(f, m)
		places := d.table.Places(f, m)
		if p.overlay != nil {
			p.overlay(f, places)
		}
		drawMarks(f, places, marks)
	}}
	if !d.sealed {
		position.Match = d.line.Fork()
	}
	d.host.Share(position)
}

// viewButton says whose knowledge is shown, and switches to the next.
func (d *desk) viewButton() widgets.Button {
	button := widgets.Button{Name: "view", Icon: "ui-eye", Text: d.say("study.view.truth"), Small: true, Key: fyne.KeyV, Repeats: true, Press: d.nextView}
	if d.viewer == game.Nobody {
		button.Icon, button.Text = "ui-eye-shut", d.say("study.view.public")
	} else if d.viewer != game.Referee {
		button.Text = d.say("study.view.own", d.players[d.viewer].Named())
	}
	if d.sealed {
		button.Press = nil
	}
	return button
}
