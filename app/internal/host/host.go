// Package host owns one game in progress: its match, its save, its computer
// players and whatever the players must agree to. It needs no window.
//
// A screen, a computer player or any other device is a Listener. It is told only
// what its seat may know, and it acts only through Submit. A Host is for one
// goroutine, on which it also calls back.
package host

import (
	"errors"
	"slices"
	"time"

	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// The reasons for which the door turns an action away before the rules see it.
var (
	ErrStale       = errors.New("the game has moved on")
	ErrNotYourTurn = errors.New("it is another seat's turn")
)

// Stamp names a moment of one host. Every change gives a new one, an undo too.
type Stamp int

// Game is what a host must know of a game beyond its referee.
type Game interface {
	// Reveals reports whether a public event showed what had been hidden, so that taking it back needs consent.
	Reveals(game.Event) bool
	// OffersDraw reports whether an action is played only once every other seat agrees.
	OffersDraw(game.Action) bool
	// Strict reports whether the house rules allow no undo and no hints.
	Strict(game.Setup) bool
	// TimeLimit is each seat's time for the whole game, or 0 with no clock; how much of each
	// turn is free; and the action that is played for a seat whose time is up.
	TimeLimit(game.Setup) (each, free time.Duration, timeUp game.Action)
}

// Config is what a host works with. The zero value suits a study: it keeps nothing, asks nobody, and has no clock and no guesses.
type Config struct {
	Game Game
	// Save is where the game is kept, and NewSave makes another place for it.
	Save    Save
	NewSave func() Save
	// Thinking bounds the search of a computer player, and of a hint.
	Thinking bot.Budget
	// Background does work on another goroutine, and then calls back on the host's.
	Background func(work, then func())
	// Time is needed by a game with a clock.
	Time Time
}

// Host is one game in progress.
type Host struct {
	Saving    Saving
	Computers Computers
	Clock     Clock

	config   Config
	file     *record.Record
	match    *match.Match
	stamp    Stamp
	ears     []*ear
	untold   []func()  // reports on their way, the oldest first
	proposal *proposal // nil unless a seat has been asked to agree
	decliner game.Seat
	unveiled bool // everything has been shown, so the end stands
}

// New hosts a game, whose record and match are the host's from now on.
func New(file *record.Record, played *match.Match, config Config) *Host {
	h := &Host{config: config, file: file, match: played, decliner: game.Nobody}
	h.Saving = Saving{file: file, match: played, save: config.Save, newSave: config.NewSave}
	h.Clock = newClock(h)
	for seat, sitter := range file.Seats {
		if sitter.Level != "" {
			h.Computers = append(h.Computers, &computer{h.Listener(game.Seat(seat)), sitter.Level, func() {}})
		}
	}
	return h
}

// Submit is the one door. Its errors are ErrStale, ErrNotYourTurn and *game.Refusal, and change nothing.
func (h *Host) Submit(seat game.Seat, seen Stamp, action game.Action) error {
	switch {
	case seen != h.stamp:
		return ErrStale
	case h.Status().Over():
		return h.Status().CheckOpen()
	case seat != h.Status().Turn:
		return ErrNotYourTurn
	case h.config.Game == nil || !h.config.Game.OffersDraw(action.Tidy()):
		return h.apply(action)
	}
	others := slices.DeleteFunc(h.seats(), func(other game.Seat) bool { return other == seat || h.Out(h.Played(), other) })
	h.propose(DrawOffered, others, func() error { return h.apply(action) })
	return nil
}

// mostDropped is how many undone actions a new one may erase. Past that, the
// old game keeps its save and play goes on in another: a child may have leant on Undo.
const mostDropped = 8

func (h *Host) apply(action game.Action) error {
	undone := h.Len() - h.Played()
	if err := h.match.Apply(action); err != nil {
		return err
	}
	if undone > mostDropped {
		h.Saving.startAnother()
	}
	h.changed(Acted)
	return nil
}

// Seek goes to the moment after a number of actions, and asks nobody. Players have Undo and Redo.
func (h *Host) Seek(played int) {
	h.match.Seek(played)
	h.changed(Jumped)
}

// changed saves before it tells, so that nothing is shown that a crash could lose.
func (h *Host) changed(how Cause) {
	h.stamp++
	h.proposal = nil
	h.Computers.Hold()
	h.Clock.turnOver()
	h.Saving.Now()
	h.tell(how, everybody)
}

// Strict reports whether the host allows no undo, no redo and no hints.
func (h *Host) Strict() bool { return h.config.Game != nil && h.config.Game.Strict(h.file.Setup) }

// Stamp names the present moment.
func (h *Host) Stamp() Stamp { return h.stamp }

// Status says where the game stands, which anyone may know.
func (h *Host) Status() game.Status { return h.match.Status() }

// StatusAt says where the game stood after a number of actions.
func (h *Host) StatusAt(played int) game.Status { return h.match.StatusAt(played) }

// Out reports whether, after a number of actions, a seat had left a game that can go on without it.
func (h *Host) Out(played int, seat game.Seat) bool { return Out(h.match, played, seat) }

// Out is the same for a game that has no host.
func Out(of *match.Match, played int, seat game.Seat) bool {
	view, outlasts := of.ViewAt(played, game.Nobody).(interface{ Out(game.Seat) bool })
	return outlasts && view.Out(seat)
}

// Played counts the actions up to now.
func (h *Host) Played() int { return h.match.Played() }

// Len counts the actions played and those undone.
func (h *Host) Len() int { return h.match.Len() }

// Actions lists the actions played and those undone. They may hold secrets.
func (h *Host) Actions() []game.Action { return slices.Concat(h.match.Actions()) }

// Unveil returns a copy of the game up to now with all its secrets. After that nothing can be undone.
func (h *Host) Unveil() *match.Match {
	h.unveiled = true
	return h.match.Fork()
}

func (h *Host) seats() (all []game.Seat) {
	for seat := range h.file.Setup.SeatNames() {
		all = append(all, game.Seat(seat))
	}
	return all
}

func (h *Host) isComputer(seat game.Seat) bool {
	return len(h.file.Seats) > 0 && h.file.Seats[seat].Level != ""
}
