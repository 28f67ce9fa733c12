// Package tourney owns a tournament's screens: entering the names, and then the rounds, the table and who is here.
package tourney

import (
	"cmp"
	"fmt"
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Entry is where the names are pasted and the system is chosen.
type Entry struct {
	screen.Plain
	*screen.Shell
	planned tournament.Tournament
	pager   screen.Pager
	begin   func(*tournament.Tournament)
}

// NewEntry asks for a tournament, and hands it over with its first round paired.
func NewEntry(shell *screen.Shell, kind game.Kind, begin func(*tournament.Tournament)) *Entry {
	return &Entry{Shell: shell, planned: tournament.Tournament{Game: kind}, begin: begin}
}

// AskToLeave asks before names are thrown away.
func (e *Entry) AskToLeave(leave func()) {
	e.Dialogs.Discarding(len(e.planned.Players) > 0, "tournament.entry.leave", leave)
}

func (e *Entry) add(text string) {
	if players, err := tournament.AddNames(e.planned.Players, text); err != nil {
		e.Dialogs.Tell(e.Settings.Words.Fault(err))
	} else {
		e.planned.Players = players
	}
}

// system is the one that was chosen, or else the one that suits so many players.
func (e *Entry) system() tournament.System {
	const mostForAllPlayAll = 8
	if len(e.planned.Players) > mostForAllPlayAll {
		return cmp.Or(e.planned.System, tournament.Swiss)
	}
	return cmp.Or(e.planned.System, tournament.AllPlayAll)
}

func (e *Entry) start() {
	held := e.planned
	held.System = e.system()
	held.NextRound()
	e.begin(&held)
}

// Draw fills the window.
func (e *Entry) Draw(f *widgets.Frame) {
	players := e.planned.Players
	shown := e.pager.Open(len(players), namesPerPage(f))
	body := e.pager.Draw(f, e.Shell, titleOf(e.Shell, &e.planned), shown)
	tools := []widgets.Button{
		{Name: "paste", Icon: "ui-list", Text: e.Say("tournament.entry.paste"), Small: true, Wanted: len(players) == 0, Press: func() { e.add(e.Desktop.Pasted()) }},
		{Name: "add", Icon: "ui-plus", Text: e.Say("tournament.entry.add"), Small: true, Press: func() {
			e.Desktop.AskText(e.Say("tournament.entry.ask"), "", func(string) error { return nil }, e.add)
		}},
		{Name: "title", Icon: "ui-edit", Text: e.Say("tournament.entry.title"), Small: true, Press: func() {
			screen.AskText(e.Shell, e.Say("tournament.entry.title"), e.planned.Title, func(title record.Name) { e.planned.Title = title })
		}},
	}
	screen.DrawButtons(f, tools, cutStrip(f, &body).Cells(len(tools), 1, gap))
	e.drawSystems(f, body.CutBottom(screen.ByShape[float32](f, 76, 190)))
	body.CutBottom(gap)
	if f.Panel(body); len(players) == 0 {
		f.Text(e.Say("tournament.entry.empty"), 26, body.Inset(40))
	}
	for i, at := range nameCells(f, body, shown) {
		index := shown.From + i
		f.Button(widgets.Button{
			Name: widgets.SpotName(fmt.Sprint("player ", index+1)), Icon: "ui-minus", Text: string(players[index]), Tone: widgets.Inset, Small: true,
			Says: e.Say("tournament.entry.remove", words.Text("Name", string(players[index]))), Press: func() { e.planned.Players = slices.Delete(players, index, index+1) },
		}, at)
	}
}

func (e *Entry) drawSystems(f *widgets.Frame, strip widgets.Rect) {
	enough := len(e.planned.Players) >= tournament.FewestPlayers
	f.Button(widgets.Button{Name: "start", Icon: "ui-play", Text: e.Say("tournament.entry.start"), Tone: widgets.Onward, Wanted: enough, Press: screen.PressIf(enough, e.start)},
		screen.CutAside(f, &strip, 240))
	for i, at := range strip.Cells(2, 1, gap) {
		tried := tournament.Tournament{System: []tournament.System{tournament.AllPlayAll, tournament.Swiss}[i], Players: e.planned.Players}
		text := e.Say(words.Key("tournament.system." + tried.System))
		if enough {
			text += "\n" + e.Say("tournament.entry.rounds", words.Count(tried.Planned()))
		}
		option := e.Option(string(tried.System), "", text, tried.System == e.system(), func() { e.planned.System = tried.System })
		option.Small, option.Says = true, screen.Spoken(text)
		f.Button(option, at)
	}
}
