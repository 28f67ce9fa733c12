package play

import (
	"slices"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
)

// sitting is what the parts of the screen share: the game, and who is at it.
type sitting struct {
	*screen.Shell
	screen.Showing
	place
	laptop  *Screen // the screen that the room hears; on the laptop, this one
	game    table.Game
	ways    Ways
	players []seating.Player
}

func (s *sitting) onTurn() seating.Player { return s.players[s.Host.Status().Turn] }

func (s *sitting) people() []game.Seat { return seating.People(s.players) }

// here lists the people who play at this screen.
func (s *sitting) here() []game.Seat { return s.seatsHere(s.players) }

func (s *sitting) sitsHere(seat game.Seat) bool { return slices.Contains(s.here(), seat) }

// ourTurn reports whether the game waits for a person at this screen.
func (s *sitting) ourTurn() bool { return s.sitsHere(s.Host.Status().Turn) }

// turnJustCame reports whether the game waits for a person here, who has not yet acted in this turn.
func (s *sitting) turnJustCame() bool {
	played := s.Host.Played()
	return s.ourTurn() && (played == 0 || s.Host.StatusAt(played-1).Turn != s.Host.Status().Turn)
}

func (s *sitting) computersTurn() bool { return !s.Host.Status().Over() && !s.onTurn().Person() }
