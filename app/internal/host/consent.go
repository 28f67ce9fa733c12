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
		if open.question == DrawOffered {
			h.decliner = l.viewer
			h.tell(DrawDeclined, everybody)
		}
		return nil
	}
	if len(open.waiting) == 1 {
		return open.do()
	}
	h.propose(open.question, open.waiting[1:], open.do)
	return nil
}

// Decliner is the seat that last said no to a draw.
func (h *Host) Decliner() game.Seat { return h.decliner }

// Undo returns the way back to a person's last choice, or nil if there is none. Where two or
// more people play, each must agree to take back an ending, anything that showed a secret, or any move
// of a timed game, where it would start somebody's clock. It gives no time back, so a loss on time stands.
func (h *Host) Undo() func() {
	played, found := h.personsMoment(-1)
	if !found || h.unveiled || h.Strict() || h.Clock.ranOut {
		return nil
	}
	return func() {
		people := slices.DeleteFunc(h.seats(), h.isComputer)
		if len(people) < 2 || (!h.Status().Over() && !h.Clock.Timed() && !h.revealsSince(played)) {
			h.Seek(played)
			return
		}
		h.propose(UndoAsked, people, func() error {
			h.Seek(played)
			return nil
		})
	}
}

// Redo returns the way forward again, or nil if nothing has been taken back.
func (h *Host) Redo() func() {
	played, found := h.personsMoment(1)
	if !found || h.Strict() {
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
