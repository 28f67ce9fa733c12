package play

import (
	"slices"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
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
	// Keep and Choose save and load a named setup. A phone has no Home and no Keep.
	Keep   func(side game.Seat, layout formation.Formation, kept func())
	Choose func(side game.Seat, overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation))
}

// SetupScreen lets each person at it arrange a dealt army or build one from a tray, behind a curtain if another is in the room.
type SetupScreen struct {
	*screen.Shell
	*Muster
	*desk // nil on a laptop at which nobody has anything left to do
	place

	ways    SetupWays
	hidden  bool
	latch   latch
	hand    hand
	message string // shown in place of the prompt
}

// NewSetupScreen is a muster on the laptop.
func NewSetupScreen(shell *screen.Shell, party *phones.Party, ways SetupWays, muster *Muster) *SetupScreen {
	return &SetupScreen{Shell: shell, Muster: muster, place: place{party: party}, ways: ways, latch: latch{Shell: shell}}
}

// OnPhone is the same muster on one seat's own screen.
func (s *SetupScreen) OnPhone(phone *phones.Phone, ways SetupWays) *SetupScreen {
	own := NewSetupScreen(phone.Shell, s.party, ways, s.Muster)
	own.phone = phone
	return own
}

// NewSetupEditor lays out the first side's army, to be kept under a name.
func NewSetupEditor(shell *screen.Shell, party *phones.Party, ways SetupWays, arrangement table.Arrangement, players []seating.Player) *SetupScreen {
	return NewSetupScreen(shell, party, ways, &Muster{players: players[:1], desks: map[game.Seat]*desk{0: {arrangement: arrangement}}})
}

// Enter turns to the first person here who is not ready, and says what to do.
func (s *SetupScreen) Enter() {
	s.desk = nil
	for _, seat := range slices.Backward(s.seatsHere(s.players)) {
		if !s.desks[seat].ready || s.phone != nil {
			s.desk = s.desks[seat]
		}
	}
	s.Resized()
	s.Announcer.Say(s.prompt())
}

// Resized closes the curtain.
func (s *SetupScreen) Resized() {
	s.latch.shut()
	s.hidden, s.hand, s.message = s.desk != nil && s.overheard(), hand{}, ""
}

// Leave closes the curtain, since anyone may be the one who comes back.
func (s *SetupScreen) Leave() {
	s.Resized()
	s.Announcer.Hush()
}

// AskToLeave asks before an army that somebody has arranged is thrown away.
func (s *SetupScreen) AskToLeave(leave func()) {
	s.Dialogs.Discarding(s.anyUnkept(), "common.leave.army", leave)
}

func (s *SetupScreen) privacy() record.Privacy { return s.privacyHere(s.players, s.chosen) }

// overheard reports whether another player can see or hear this screen.
func (s *SetupScreen) overheard() bool { return s.privacy() != "" }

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
	if s.desk == nil || s.ready {
		return s.waitingFor()
	}
	name := s.players[s.side].Named()
	switch {
	case s.hidden:
		return s.Say("table.curtain.setup", name)
	case s.leftInTray() > 0:
		return s.Say("tray.prompt", name)
	case s.privacy() == record.KeyCard:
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
	if _, err := s.arrangement.Setup().Begin(0); err != nil {
		s.message = s.Settings.Words.Fault(err)
		s.sound(sound.Refuse)
		return
	}
	if s.ready = true; !s.begin() {
		s.Enter()
	}
}
