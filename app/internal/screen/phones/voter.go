package phones

import (
	"cmp"
	"slices"

	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// voter is one device of a class. It can choose, and choose again, and nothing else.
type voter struct {
	class    *Class
	device   *remote.Device
	settings *settings.Settings
	table    table.Table // its own, since a table holds a half-made move
	vote     game.Action
	note     string // why the latest press was no vote
}

func newVoter(laptop *screen.Shell, class *Class, device *remote.Device) *voter {
	v := &voter{class: class, device: device, settings: laptop.Settings}
	device.Stage.Still = true // forty swaying tables would keep the laptop and the Wi-Fi busy
	device.Screen = func(f *widgets.Frame) {
		f.Palette, f.Still = laptop.Stage.Palette, true
		v.draw(f)
	}
	v.begin()
	return v
}

func (v *voter) begin() {
	if v.vote, v.note, v.table = "", "", nil; v.class.poll.NewTable != nil {
		v.table = v.class.poll.NewTable()
	}
}

func (v *voter) say(key words.Key, args ...words.Arg) string {
	return v.settings.Words.Say(key, args...)
}

func (v *voter) choose(choice Choice) {
	v.vote, v.note = choice.Action, ""
	v.device.Say(v.caption())
}

func (v *voter) caption() string {
	poll := v.class.poll
	if at := slices.IndexFunc(poll.Choices, func(c Choice) bool { return c.Action == v.vote }); at >= 0 && v.note == "" {
		return v.say("class.your_vote", words.Text("Choice", poll.Choices[at].Text))
	}
	return cmp.Or(v.note, poll.Question, v.say("class.watch"))
}

func (v *voter) draw(f *widgets.Frame) {
	poll, area := v.class.poll, f.Bounds
	f.Warp(widgets.Flat{Colour: f.Palette.Well}, widgets.Point{X: 4, Y: 4}, area, 1)
	if v.class.paused {
		panel := area.Centre().Around(min(area.W-40, 640), 420)
		f.Panel(panel)
		f.Put(widgets.Picture{Name: "ui-screen"}, panel.CutTop(260).Inset(30).Fit(1, 1))
		f.Text(v.say("class.watch"), 40, panel.Inset(20))
		return
	}
	heading := f.Bounds.Inset(8)
	heading.H = f.BelowBar().Y - 12
	if !poll.OnTable && !poll.Pointing && len(poll.Choices) > 0 {
		v.drawChoices(f, area.CutBottom(screen.ByShape(f, 150, 96*float32(len(poll.Choices)))).Inset(8))
	}
	switch {
	case v.table == nil:
		heading = area.Centre().Around(min(area.W-32, 760), min(area.H-32, 320))
	case area != f.Bounds && f.Upright():
		area.CutTop(f.BelowBar().Y)
		f.Nest(screen.UprightTable(f, area), v.drawTable)
	default:
		f.Spots = append(f.Spots, f.Nest(area, v.drawTable)...)
	}
	if f.Panel(heading); v.vote != "" && v.note == "" {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, heading.Inset(-2))
	}
	f.Text(v.caption(), screen.ByShape[float32](f, 30, 26), heading.Inset(8))
}

func (v *voter) drawChoices(f *widgets.Frame, at widgets.Rect) {
	choices := v.class.poll.Choices
	for i, cell := range screen.Grid(at, len(choices), screen.ByShape(f, len(choices), 1), 8) {
		option := widgets.Option(widgets.SpotName(choices[i].Action), choices[i].Icon, choices[i].Text, choices[i].Action == v.vote, func() { v.choose(choices[i]) })
		if option.Tone != widgets.Chosen {
			option.Tone = widgets.Plain
		}
		f.Button(option, cell)
	}
}

func (v *voter) drawTable(f *widgets.Frame) {
	poll, m := v.class.poll, v.class.moment
	if poll.OnTable && len(poll.Choices) > 0 {
		m.Input, m.Own = ballot{v}, poll.Own
	}
	v.table.Draw(f, m)
	places := v.table.Places(f, m)
	if poll.Over != nil {
		poll.Over(f, places)
	}
	for _, place := range places {
		if at := slices.IndexFunc(poll.Choices, func(c Choice) bool { return string(c.Action) == string(place.Name) }); at >= 0 && poll.Pointing {
			f.Add(widgets.Spot{Name: place.Name, Says: screen.PlaceName(v.settings.Words, place.Name), Area: place.Area, Press: func() { v.choose(poll.Choices[at]) }})
		}
	}
	if v.vote != "" && poll.OnTable {
		screen.DrawMarks(f, places, screen.MarksAlong(v.table.Trace(m.Status.Turn, v.vote)...), screen.PenColour)
	} else if v.vote != "" && poll.Pointing {
		screen.DrawMarks(f, places, screen.MarksAlong(widgets.SpotName(v.vote)), screen.PenColour)
	}
}

// ballot takes what is done on a voter's table. Nothing of it reaches the game.
type ballot struct {
	*voter
}

// Act takes any route for the listed one with the same ends, so that they are counted together.
func (b ballot) Act(action game.Action) {
	b.table.Reset()
	choices, text := b.class.poll.Choices, table.DescribeOwn(b.table, b.settings.Words, action.Tidy())
	if at := slices.IndexFunc(choices, func(c Choice) bool { return c.Text == text }); at >= 0 {
		b.choose(choices[at])
	} else {
		b.note = b.say("class.not_allowed")
	}
}

func (b ballot) Decide(choose func(game.View) (game.Action, bool)) {
	if action, found := choose(b.class.poll.Own); found {
		b.Act(action)
	} else {
		b.note = b.say("class.not_allowed")
	}
}

func (b ballot) Refuse(_ game.Rule, message string) { b.note = message }
func (b ballot) Play(sound.Effect)                  { b.note = "" }
func (ballot) Pencil(game.Guess)                    {}
func (ballot) Ask(widgets.Dialog)                   {}
