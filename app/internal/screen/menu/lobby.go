// Package menu owns the screens round the games, and the way from each screen to the next.
package menu

import (
	"errors"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/host"
	"dinotable/app/internal/household"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/editor"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/store"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Lobby leads from the home screen into games, and from one game to the next.
type Lobby struct {
	*screen.Shell
	Preferences  *Preferences
	SecondWindow *SecondWindow
	Phones       *phones.Party

	editions  edition.List
	thinking  bot.Budget
	classroom *classroom
	household *household.Household
	guest     *family.Player // has been shown the tips that any guest has, in this run
	learner   *family.Player // whose progress under Learn is shown; nil until it has been asked
	// presenting is for games, and ends at Home: a child's next game is not for the projector.
	presenting bool
}

// NewLobby offers some games. Their computer players think within a budget.
func NewLobby(shell *screen.Shell, editions edition.List, preferences *Preferences, thinking bot.Budget, network remote.Network) *Lobby {
	l := &Lobby{Shell: shell, Preferences: preferences, editions: editions, thinking: thinking, guest: &family.Player{}}
	l.Phones = phones.NewParty(shell, network)
	l.SecondWindow = &SecondWindow{Shell: shell, phones: l.Phones}
	l.classroom = &classroom{Shell: shell, editions: editions, thinking: thinking, party: l.Phones, play: l.startForClass, finished: l.noteLesson, editors: map[game.Kind]*editor.Screen{}}
	l.openHousehold()
	return l
}

// Home shows the home screen, in place of every other.
func (l *Lobby) Home() {
	l.Phones.Leave()
	l.Screens.Show(&home{Lobby: l})
}

// End leaves every screen, as the program ends.
func (l *Lobby) End() {
	l.Phones.Leave()
	l.Screens.Close()
}

// AskToQuit calls quit unless there is work that the user wants to keep.
func (l *Lobby) AskToQuit(quit func()) {
	l.Dialogs.Clear() // or the question would wait behind them, and behind itself
	l.Screens.LeaveAll(func() { l.classroom.askToQuit(func() { l.askToLoseProgress(quit) }) })
	l.Stage.Redraw()
}

func (l *Lobby) leavingAll(then func()) func() { return func() { l.Screens.LeaveAll(then) } }

func (l *Lobby) openSettings() {
	l.AsAdult(func() {
		l.Screens.Push(&settingsPage{Preferences: l.Preferences, second: l.SecondWindow})
	})
}

// start plays a game that has no save yet.
func (l *Lobby) start(fresh opened) {
	hosted := l.host(fresh, l.Store.NewSave())
	hosted.Saving.Now()
	l.play(fresh, hosted)
}

func (l *Lobby) startForClass(fresh opened) {
	l.presenting = l.classroom.presenting
	l.start(fresh)
}

func (l *Lobby) host(o opened, save host.Save) *host.Host {
	return host.New(o.File, o.Match, host.Config{
		Game: o.edition, Save: save, NewSave: func() host.Save { return l.Store.NewSave() }, Thinking: l.thinking, Background: l.Stage.Background,
		Time: l.Stage,
	})
}

func (l *Lobby) play(o opened, hosted *host.Host) {
	file, of := o.File, o.edition
	if !file.Phones { // no phone follows its player to a game that was not begun for it
		l.Phones.Leave()
	}
	l.household.Seat(file)
	company := l.company(of, file, o.Match)
	hosted.Listener(game.Nobody).Hear(company.hear)
	_, held := organiser{l, of}.holding(file)
	playing := play.New(l.Shell, l.Phones, of, hosted, file, play.Ways{
		Nameless: held != nil,
		Home:     l.leavingAll(l.Home), OpenSettings: l.openSettings, Family: company, Presenting: &l.presenting, NextStep: company.nextStep,
		OpenRules: func() { showRules(company.shell(hosted.Status().Turn), of, file.Setup, "") },
		Explain:   func(rule game.Rule) { l.classroom.explain(company.shell(hosted.Status().Turn), of, file.Setup, rule) },
		Review: func(whole *match.Match) {
			l.classroom.review(company.shell(game.Nobody), opened{store.Loaded{File: file, Match: whole}, of})
		},
		Rematch:       l.leavingAll(company.rematch),
		SaveElsewhere: func(saved func()) { l.Export(string(of.Kind())+".toml", screen.Bytes(file.Marshal()), saved) },
	})
	l.SecondWindow.follow(playing, game.Nobody)
	l.Screens.Show(playing)
	company.seatPhones(playing, hosted)
}

// opened is a game with the edition that it belongs to.
type opened struct {
	store.Loaded
	edition edition.Edition
}

// replay opens a record that has been made in the window.
func replay(of edition.Edition, file *record.Record) (opened, error) {
	played, err := file.Replay()
	return opened{store.Loaded{File: file, Match: played}, of}, err
}

// Check reports why a file would not open, so that it can be said without a window.
func Check(files *store.Store, editions edition.List, path string) error {
	_, err := load(files, editions, path)
	return err
}

// material is a file that has been read and refereed.
type material struct {
	opened
	taught   *lesson.Lesson // nil unless it is a lesson
	branches []*match.Match // of a study
}

// load passes another program's record that our rules refuse part-way, since that is only looked at.
func load(files *store.Store, editions edition.List, path string) (loaded material, err error) {
	loaded.Loaded, err = files.Load(path)
	if _, refused := errors.AsType[*record.Refused](err); refused && loaded.File.Foreign {
		loaded.Damage, err = err, nil
	}
	if err == nil {
		loaded.edition, err = editions.Of(loaded.File.Setup.Kind())
	}
	if err == nil && len(loaded.File.Steps) > 0 {
		loaded.taught, err = lesson.New(loaded.edition, loaded.File)
	}
	if err == nil {
		loaded.branches, err = lesson.Branches(loaded.edition, loaded.File, loaded.Match)
	}
	return loaded, err
}

// openForClass is Open, but shows a staged position where that would play it.
func (l *Lobby) openForClass(path string) {
	if loaded, err := load(l.Store, l.editions, path); err == nil && isPosition(loaded.File) {
		l.classroom.openStudy(loaded, "")
	} else {
		l.Open(path)
	}
}

// Open shows a game file, a lesson, a study or another program's record.
func (l *Lobby) Open(path string) {
	save := l.Store.Claim(path)
	loaded, err := load(l.Store, l.editions, path)
	if refused, ok := errors.AsType[*record.Refused](loaded.Damage); ok && loaded.File.Foreign {
		l.Dialogs.TellWhy("ui.open.partly", refused)
	} else if loaded.Damage != nil {
		l.Dialogs.Tell(l.Say("ui.open.damaged"))
	}
	switch {
	case err != nil:
		l.Dialogs.TellWhy("ui.open.failed", err)
	case loaded.taught != nil:
		l.Screens.Push(l.classroom.newLesson(l.Shell, loaded.edition, []*lesson.Lesson{loaded.taught}))
	case loaded.File.Study != "":
		l.classroom.openStudy(loaded, "")
	case loaded.File.Foreign || loaded.Match.Status().Over():
		l.classroom.review(l.Shell, loaded.opened)
	default:
		l.play(loaded.opened, l.host(loaded.opened, save))
		if loaded.File.Phones {
			l.offerPhonesAgain()
		}
		return
	}
	save.Close()
}
