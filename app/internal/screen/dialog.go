package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

// Dialogs is the questions and notices that cover a screen, one at a time.
type Dialogs struct {
	Settings  *settings.Settings
	Announcer *announce.Announcer
	waiting   []*widgets.Dialog // the first is showing
}

// Clear closes them all.
func (d *Dialogs) Clear() { d.waiting = nil }

// Drain closes them all, and returns what they said.
func (d *Dialogs) Drain() (texts []string) {
	for _, dialog := range d.waiting {
		texts = append(texts, dialog.Text)
	}
	d.Clear()
	return texts
}

// Showing reports whether one covers the screen.
func (d *Dialogs) Showing() bool { return len(d.waiting) > 0 }

// Ask shows a dialog over whichever screen is in front. Any of its buttons closes it.
func (d *Dialogs) Ask(dialog widgets.Dialog) { d.AskForNow(dialog) }

// AskForNow is Ask for a question that may stop mattering before it is answered.
func (d *Dialogs) AskForNow(dialog widgets.Dialog) (withdraw func()) {
	dialog.Buttons = slices.Clone(dialog.Buttons)
	for i, button := range dialog.Buttons {
		dialog.Buttons[i].Press = func() {
			if d.waiting = d.waiting[1:]; button.Press != nil {
				button.Press()
			}
		}
	}
	d.waiting = append(d.waiting, &dialog)
	return func() {
		d.waiting = slices.DeleteFunc(d.waiting, func(other *widgets.Dialog) bool { return other == &dialog })
	}
}

// Draw has Escape close any dialog. It chooses nothing, unless there is only one thing to choose, or a button has that key.
func (d *Dialogs) Draw(f *widgets.Frame) {
	if !d.Showing() {
		return
	}
	dialog := d.waiting[0]
	f.Dialog(*dialog)
	escape := widgets.Spot{Name: "escape", Key: fyne.KeyEscape, Unseen: true, Press: func() { d.waiting = d.waiting[1:] }}
	for _, button := range dialog.Buttons {
		if len(dialog.Buttons) == 1 || button.Key == escape.Key {
			escape.Press = button.Press
		}
	}
	f.Add(escape)
}

// Reassure says that something has worked.
func (d *Dialogs) Reassure(notice string) { d.Notify("ui-check", notice) }

// Tell says that something is amiss.
func (d *Dialogs) Tell(notice string) { d.Notify("egg-nest", notice) }

// TellWhy says what failed, in a message that gives the error as {{.Why}}.
func (d *Dialogs) TellWhy(failure words.Key, err error) {
	d.Tell(d.Settings.Words.Say(failure, words.Text("Why", d.Settings.Words.Fault(err))))
}

// Notify says something under a picture.
func (d *Dialogs) Notify(picture assets.Picture, notice string) { d.notify(picture, notice, nil) }

func (d *Dialogs) notify(picture assets.Picture, notice string, then func()) {
	ok := widgets.Button{Name: "ok", Icon: "ui-check", Text: d.Settings.Words.Say("common.ok"), Tone: widgets.Onward, Wanted: true, Press: then}
	d.Ask(widgets.Dialog{Picture: picture, Text: notice, Buttons: []widgets.Button{ok}})
}

// Offer asks for one of some choices, or none.
func (d *Dialogs) Offer(picture assets.Picture, question words.Key, choices []widgets.Button) {
	cancel := widgets.Button{Name: "cancel", Icon: "ui-close", Text: d.Settings.Words.Say("ui.button.back"), Says: d.Settings.Words.Say("name.back"), Tone: widgets.Inset, Wanted: true}
	d.Ask(widgets.Dialog{Picture: picture, Text: d.Settings.Words.Say(question), Buttons: append(choices, cancel)})
}

// Discarding does something that drops work, and asks first if there is any.
func (d *Dialogs) Discarding(work bool, question words.Key, discard func()) {
	d.DiscardingOr(nil, work, question, discard)
}

// DiscardingOr is Discarding with other ways out.
func (d *Dialogs) DiscardingOr(others []widgets.Button, work bool, question words.Key, discard func()) {
	if !work {
		discard()
		return
	}
	d.Announcer.Say(d.Settings.Words.Say(question))
	d.Ask(widgets.Dialog{Picture: "ui-bin", Text: d.Settings.Words.Say(question), Buttons: slices.Insert([]widgets.Button{
		{Name: "discard", Icon: "ui-bin", Text: d.Settings.Words.Say("common.leave.discard"), Tone: widgets.Inset, Press: discard},
		{Name: "keep", Icon: "ui-check", Text: d.Settings.Words.Say("common.leave.keep"), Tone: widgets.Onward, Wanted: true},
	}, 1, others...)})
}

// Replacing writes something under a name, and asks first if the name is taken.
func (d *Dialogs) Replacing(taken bool, name string, write func()) {
	if !taken {
		write()
		return
	}
	d.Ask(widgets.Dialog{Picture: "ui-export", Text: d.Settings.Words.Say("ui.replace.question", words.Text("Name", name)), Buttons: []widgets.Button{
		{Name: "replace", Icon: "ui-export", Text: d.Settings.Words.Say("ui.replace.yes"), Tone: widgets.Inset, Press: write},
		{Name: "keep", Icon: "ui-check", Text: d.Settings.Words.Say("ui.replace.no"), Tone: widgets.Onward, Wanted: true},
	}})
}
