package play

import (
	"slices"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// SetupWays is where a setup screen leads.
type SetupWays struct {
	Home, OpenRules func()
	// Keep and Choose save and load a named setup.
	Keep   func(side game.Seat, layout formation.Formation, kept func())
	Choose func(side game.Seat, overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation))
}

// SetupScreen lets each person arrange a dealt army or build one from a tray, behind a curtain if another is there.
type SetupScreen struct {
	*screen.Shell
	// SittingOut lists the kinds of piece that each seat will play without. They are
	// placed like the others and drawn faded; whoever is given the setup removes them.
	SittingOut map[game.Seat][]words.Noun

	ways        SetupWays
	arrangement table.Arrangement
	players     []seating.Player
	privacy     record.Privacy
	done        func(game.Setup) // nil in the editor, which starts no game

	waiting []game.Seat // the first is setting up
	hidden  bool
	latch   latch
	hand    hand
	history []table.Arrangement
	message string // shown in place of the prompt
	// unkept and earlierUnkept say that work would be lost on leaving: this player's, and that of those who are ready.
	unkept, earlierUnkept bool
}

// NewSetupScreen calls done with the setup once every person is ready. At
// least one of the players must be a person.
func NewSetupScreen(shell *screen.Shell, ways SetupWays, arrangement table.Arrangement, players []seating.Player, file *record.Record, done func(game.Setup)) *SetupScreen {
	s := NewSetupEditor(shell, ways, arrangement, players)
	s.waiting, s.privacy, s.done = seating.People(players), privacyOf(players, file), done
	s.Resized()
	return s
}

// NewSetupEditor lays out the first side's army, to be kept under a name.
func NewSetupEditor(shell *screen.Shell, ways SetupWays, arrangement table.Arrangement, players []seating.Player) *SetupScreen {
	return &SetupScreen{Shell: shell, ways: ways, arrangement: arrangement, players: players, waiting: []game.Seat{0}, latch: latch{Shell: shell}}
}

// Enter says what to do.
func (s *SetupScreen) Enter() { s.Announcer.Say(s.prompt()) }

// Resized closes the curtain.
func (s *SetupScreen) Resized() {
	s.latch.shut()
	s.hidden, s.hand, s.message = s.overheard(), hand{}, ""
}

// Leave closes the curtain, since anyone may be the one who comes back.
func (s *SetupScreen) Leave() {
	s.Resized()
	s.Announcer.Hush()
}

// AskToLeave asks before an army that somebody has arranged is thrown away.
func (s *SetupScreen) AskToLeave(leave func()) {
	s.Dialogs.Discarding(s.unkept || s.earlierUnkept, "common.leave.army", leave)
}

func (s *SetupScreen) side() game.Seat { return s.waiting[0] }

// overheard reports whether another player is in the room.
func (s *SetupScreen) overheard() bool { return s.privacy != "" }

// confide speaks what depends on the army, unless it would be overheard.
func (s *SetupScreen) confide(text string) {
	if !s.overheard() {
		s.Announcer.Say(text)
	}
}

// sound plays an effect that depends on the army. Where it would be overheard, all of them are a click.
func (s *SetupScreen) sound(effect sound.Effect) {
	if s.overheard() {
		effect = sound.Click
	}
	s.Announcer.Play(effect)
}

func (s *SetupScreen) prompt() string {
	name := s.players[s.side()].Named()
	switch {
	case s.hidden:
		return s.Say("table.curtain.setup", name)
	case s.leftInTray() > 0:
		return s.Say("tray.prompt", name)
	case s.privacy == record.KeyCard:
		return s.Say("table.setup.key_card", name)
	}
	return s.Say(s.arrangement.Instructions(), name)
}

// change makes an edit that can be undone, and tells of a weakness that it brings.
func (s *SetupScreen) change(edit func()) {
	before := s.warnings()
	s.history = append(s.history, s.arrangement.Clone())
	edit()
	s.unkept, s.hand, s.message = true, hand{}, ""
	s.confideNewWarning(before)
}

func (s *SetupScreen) undo() {
	last := len(s.history) - 1
	s.arrangement, s.history = s.history[last], s.history[:last]
	s.unkept, s.hand, s.message = last > 0, hand{}, ""
}

// whenWhole guards what needs a whole and legal army. Pieces left in the tray
// are placed instead, so that the player sees her army before she presses again.
func (s *SetupScreen) whenWhole(filled words.Key, proceed func()) func() {
	return func() {
		switch {
		case s.leftInTray() > 0:
			s.fill()
			s.message = s.Say(filled)
			if len(s.warnings()) == 0 { // a warning matters more
				s.confide(s.message)
			}
		case slices.ContainsFunc(s.warnings(), func(w table.Warning) bool { return w.Illegal }):
			s.hand, s.message = hand{}, s.Say("tray.mend")
			s.sound(sound.Refuse)
			s.confide(s.Say(s.warnings()[0].Text))
		default:
			proceed()
		}
	}
}

func (s *SetupScreen) finish() {
	setup := s.arrangement.Setup()
	if _, err := setup.Begin(0); err != nil {
		s.message = s.Settings.Words.Fault(err)
		s.sound(sound.Refuse)
		return
	}
	if len(s.waiting) == 1 {
		s.done(setup)
		return
	}
	s.waiting, s.history = s.waiting[1:], nil
	s.unkept, s.earlierUnkept = false, s.earlierUnkept || s.unkept
	s.Resized()
	s.Enter()
}
