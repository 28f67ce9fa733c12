package host

import (
	"slices"

	"dinotable/game"
)

// proposal is something that is done once each of some seats has agreed.
type proposal struct {
	question Cause
	waiting  []game.Seat // the first has been asked
	do       func() error
}

// propose replaces any question that is still open. So does every change of the game.
func (h *Host) propose(question Cause, seats []game.Seat, do func() error) {
	h.proposal = &proposal{question, seats, do}
	h.tell(question, func(viewer game.Seat) bool { return viewer == seats[0] })
	h.Computers.weigh(seats[0])
}

// Answer replies to the question that the listener's seat was asked. One "no" ends the proposal.
func (l Listener) Answer(seen Stamp, agreed bool) error {
	h, open := l.host, l.host.proposal
	switch {
	case seen != h.stamp || open == nil:
		return ErrStale
	case l.viewer != open.waiting[0]:
		return ErrNotYourTurn
	}
	if h.proposal = nil; !agreed {
		h.decliner = l.viewer
		h.tell(map[Cause]Cause{DrawOffered: DrawDeclined, UndoAsked: UndoDeclined}[open.question], everybody)
		return nil
	}
	if len(open.waiting) == 1 {
		return open.do()
	}
	h.propose(open.question, open.waiting[1:], open.do)
	return nil
}

// Question is what a seat has been asked and has not answered. With none open, the seat is Nobody.
func (h *Host) Question() (Cause, game.Seat) {
	if h.proposal == nil {
		return 0, game.Nobody
	}
	return h.proposal.question, h.proposal.waiting[0]
}

// Decliner is the seat that last said no.
func (h *Host) Decliner() game.Seat { return h.decliner }

// Undo returns the way back to a person's last choice, for the screen that some people sit at, or nil if there is none.
// Where two or more people play, each must agree to take back an ending, anything that showed a secret, or any move
// of a timed game, where it would start somebody's clock. It gives no time back, so a loss on time stands.
func (h *Host) Undo(here []game.Seat) func() {
	played, found := h.personsMoment(-1)
	if !found || len(here) == 0 || h.unveiled || h.Strict() || h.Clock.ranOut {
		return nil
	}
	return func() {
		back := func() error {
			h.Seek(played)
			return nil
		}
		if asked := h.mustAgree(played, here); len(asked) > 0 {
			h.propose(UndoAsked, asked, back)
		} else {
			_ = back()
		}
	}
}

// mustAgree lists who is asked before the game goes back. Nobody takes back a move that was made at another screen unasked.
func (h *Host) mustAgree(played int, here []game.Seat) []game.Seat {
	if h.Status().Over() || h.Clock.Timed() || h.revealsSince(played) {
		return slices.DeleteFunc(h.seats(), func(seat game.Seat) bool {
			return h.isComputer(seat) || h.Out(played, seat) || slices.Equal(here, []game.Seat{seat}) // at a shared screen, anyone may have pressed
		})
	}
	if mover := h.StatusAt(played).Turn; !slices.Contains(here, mover) {
		return []game.Seat{mover}
	}
	return nil
}

// Redo returns the way forward again, for the screen of the person on turn, or nil if nothing has been taken back.
func (h *Host) Redo(here []game.Seat) func() {
	played, found := h.personsMoment(1)
	if !found || !slices.Contains(here, h.Status().Turn) || h.Strict() {
		return nil
	}
	return func() { h.Seek(played) }
}

// personsMoment finds the nearest other moment, back (-1) or forward (1), at
// which a person is to act. Stopping at a computer's would only make it move again.
func (h *Host) personsMoment(step int) (played int, found bool) {
	for played = h.Played() + step; played >= 0 && played <= h.Len(); played += step {
		if played == h.Len() || !h.isComputer(h.StatusAt(played).Turn) {
			return played, true
		}
	}
	return 0, false
}

func (h *Host) revealsSince(played int) bool {
	for played++; played <= h.Played() && h.config.Game != nil; played++ {
		if slices.ContainsFunc(h.match.EventsAt(played, game.Nobody), h.config.Game.Reveals) {
			return true
		}
	}
	return false
}
