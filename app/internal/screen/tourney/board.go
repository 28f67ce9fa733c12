package tourney

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/tournament"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Ways is where a tournament leads.
type Ways struct {
	Presenting *bool
	Print      func(*tournament.Tournament)
	// Play begins a game between two players, of whom the first starts, or opens the one that was begun with that seed.
	Play func(players []record.Name, seed game.Seed)
}

type tab string

const (
	gamesTab   tab = "games"
	tableTab   tab = "table"
	playersTab tab = "players"
)

// Board is a tournament under way. Its file is the truth: each change reads it, and writes it at once.
type Board struct {
	screen.Plain
	*screen.Shell
	ways  Ways
	path  string
	held  *tournament.Tournament
	tab   tab
	round int
	pager screen.Pager
}

// NewBoard opens a tournament at its latest round, or at its table if it is over.
func NewBoard(shell *screen.Shell, ways Ways, path string, held *tournament.Tournament) *Board {
	b := &Board{Shell: shell, ways: ways, path: path, held: held, tab: gamesTab, round: held.Rounds()}
	if held.Over() {
		b.tab = tableTab
	}
	return b
}

// change reports whether the change was made and kept. If not, it says why, and the screen shows what the file holds.
func (b *Board) change(change func(*tournament.Tournament) error) bool {
	held, err := tournament.Read(b.path)
	if err == nil {
		err = change(held)
	}
	var text []byte
	if err == nil {
		text, err = held.Marshal()
	}
	if err == nil {
		err = b.Store.WriteFile(b.path, text)
	}
	if err != nil {
		b.Dialogs.TellWhy("ui.shelf.failed", err)
		return false
	}
	b.held, b.round = held, max(1, min(b.round, held.Rounds()))
	return true
}

func (b *Board) changePairing(shown *tournament.Pairing, change func(*tournament.Pairing)) bool {
	return b.change(func(held *tournament.Tournament) error {
		for _, pairing := range held.Round(shown.Round) {
			if slices.Equal(pairing.Players, shown.Players) {
				change(pairing)
			}
		}
		return nil
	})
}

func (b *Board) show(chosen tab, round int) { b.tab, b.round, b.pager = chosen, round, screen.Pager{} }

func (b *Board) nextRound() {
	if b.change(func(held *tournament.Tournament) error { held.NextRound(); return nil }) {
		b.show(gamesTab, b.held.Rounds())
	}
}

// Draw fills the window.
func (b *Board) Draw(f *widgets.Frame) {
	if *b.ways.Presenting {
		f.Palette = theme.Projector
	}
	items, perPage, draw := len(b.held.Round(b.round)), screen.ByShape(f, 16, 8), b.drawGames
	switch b.tab {
	case tableTab:
		items, perPage, draw = len(b.held.Players), screen.ByShape(f, 32, 14), b.drawTable
	case playersTab:
		items, perPage, draw = len(b.held.Players)+1, namesPerPage(f), b.drawPlayers
	case gamesTab:
	}
	shown := b.pager.Open(items, perPage)
	body := b.pager.Draw(f, b.Shell, titleOf(b.Shell, b.held), shown)
	b.drawTabs(f, cutStrip(f, &body))
	b.drawFooter(f, body.CutBottom(screen.ByShape[float32](f, 72, 176)))
	body.CutBottom(gap)
	f.Panel(body)
	draw(f, body, shown)
}

func (b *Board) drawTabs(f *widgets.Frame, strip widgets.Rect) {
	tabTo := func(chosen tab, icon assets.Picture, text string) widgets.Button {
		return b.Option(string(chosen), icon, text, b.tab == chosen, func() { b.show(chosen, b.round) })
	}
	present := b.Option("present", "ui-screen", b.Say("study.tool.present"), *b.ways.Presenting, func() { *b.ways.Presenting = !*b.ways.Presenting })
	present.Key = fyne.KeyP
	buttons := []widgets.Button{
		tabTo(gamesTab, "fx-clash", b.Say("tournament.round", words.Number("Round", b.round))),
		tabTo(tableTab, "trophy", b.Say("tournament.table")),
		tabTo(playersTab, "ui-family", b.Say("tournament.here")),
		present,
		{Name: "print", Icon: "ui-export", Text: b.Say("tournament.print"), Tone: widgets.Inset, Press: func() { b.ways.Print(b.held) }},
	}
	for i, at := range strip.Cells(len(buttons), 1, gap) {
		buttons[i].Small = true
		f.Button(buttons[i], at)
	}
}

func (b *Board) drawFooter(f *widgets.Frame, strip widgets.Rect) {
	turn := func(round int) func() {
		return screen.PressIf(round >= 1 && round <= b.held.Rounds(), func() { b.show(gamesTab, round) })
	}
	onward := widgets.Button{Name: "next round", Icon: "ui-next", Text: b.Say("tournament.next"), Small: true, Press: turn(b.round + 1)}
	if onward.Press == nil && b.held.CanGoOn() {
		if onward.Press = b.nextRound; !b.held.Over() {
			onward.Tone, onward.Wanted = widgets.Onward, true
		}
	}
	buttons := []widgets.Button{{Name: "previous round", Icon: "ui-back", Text: b.Say("tournament.previous"), Small: true, Press: turn(b.round - 1)}, onward}
	screen.DrawButtons(f, buttons, screen.CutAside(f, &strip, 400).Cells(2, 1, gap))
	f.Panel(strip)
	inner := strip.Inset(8).Moved(0, -2)
	if b.held.Over() {
		f.Put(widgets.Picture{Name: "trophy"}, inner.CutLeft(inner.H))
	}
	f.Text(State(b.Settings.Words, b.held), 22, inner)
}

// State says how a tournament stands.
func State(w words.Language, held *tournament.Tournament) string {
	const mostNamed = 3
	switch winners := held.Winners(); {
	case held.Over() && len(winners) > mostNamed:
		return w.Say("tournament.state.shared", words.Number("Players", len(winners)))
	case held.Over():
		return w.Say("tournament.state.won", words.Count(len(winners)), words.Text("Name", w.And(winners)))
	case held.Awaited() > 0:
		return w.Say("tournament.state.awaited", words.Number("Round", held.Rounds()), words.Count(held.Awaited()))
	case held.CanGoOn():
		return w.Say("tournament.state.ready", words.Number("Round", held.Rounds()+1))
	}
	return w.Say("tournament.state.stuck")
}

func (b *Board) drawPlayers(f *widgets.Frame, panel widgets.Rect, shown screen.Leaf) {
	for i, at := range nameCells(f, panel, shown) {
		if shown.From+i == len(b.held.Players) {
			f.Button(widgets.Button{Name: "add", Icon: "ui-plus", Text: b.Say("tournament.entry.add"), Small: true, Tone: widgets.Inset, Press: b.admit}, at)
			return
		}
		player := b.held.Players[shown.From+i]
		away := b.held.IsAway(player)
		option := b.Option(fmt.Sprint("player ", shown.From+i+1), "", string(player), !away, func() {
			b.change(func(held *tournament.Tournament) error { held.SetAway(player, !away); return nil })
		})
		if option.Small = true; away {
			option.Icon, option.Says = "ui-home", b.Say("tournament.away", words.Text("Name", string(player)))
		}
		f.Button(option, at)
	}
}

func (b *Board) admit() {
	screen.AskText(b.Shell, b.Say("tournament.entry.add"), record.Name(""), func(name record.Name) {
		b.change(func(held *tournament.Tournament) error { return held.Admit(name) })
	})
}
