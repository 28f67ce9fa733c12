package study

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/game"
	"dinotable/widgets"
)

func (d *desk) tools(p page) []widgets.Button {
	outward := p.ownTools
	if outward == nil {
		outward = []widgets.Button{
			d.PresentButton(d.ways.Presenting),
			{Name: "share", Icon: "ui-export", Text: d.Say("study.tool.share"), Says: d.Say("name.study.share"), Press: func() { d.share(p) }},
		}
	}
	return slices.Concat(outward, []widgets.Button{d.pen.Button(d.Shell)}, p.tools)
}

func (d *desk) share(p page) {
	m, marks := d.Moment(d.viewer), d.line.marks[d.line.Played()]
	position := Position{File: d.file, Viewer: d.viewer, Keep: p.keep, Draw: func(f *widgets.Frame) {
		d.Table.Draw(f, m)
		places := d.Table.Places(f, m)
		if p.overlay != nil {
			p.overlay(f, places)
		}
		screen.DrawMarks(f, places, marks, screen.PenColour)
	}}
	if !d.sealed {
		position.Match = d.line.Unveil()
	}
	d.ways.Share(position)
}

// viewButton says whose knowledge is shown, and switches to the next.
func (d *desk) viewButton() widgets.Button {
	button := widgets.Button{Name: "view", Icon: "ui-eye", Text: d.Say("study.view.truth"), Small: true, Key: fyne.KeyV, Repeats: true, Press: screen.PressIf(!d.sealed, d.nextView)}
	if d.viewer == game.Nobody {
		button.Icon, button.Text = "ui-eye-shut", d.Say("study.view.public")
	} else if d.viewer != game.Referee {
		button.Text = d.Say("study.view.own", d.players[d.viewer].Named())
	}
	return screen.Saying(button, button.Text, d.Say("name.study.view"))
}

func (d *desk) listButton() widgets.Button {
	return widgets.Button{Name: "moves", Icon: "ui-list", Says: d.Say("name.study.moves"), Tone: screen.ToggleTone(d.listing), Press: func() { d.listing = !d.listing }}
}
