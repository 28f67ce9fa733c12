package regiment

import (
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
)

// NearSide is whose side lies at the bottom: the only person's, or the viewer's. A board
// that is peeked at is shared, and a lesson's changes viewer as it goes, so those never turn.
func NearSide(m table.Moment) game.Seat {
	if people := seating.People(m.Players); len(people) == 1 {
		return people[0]
	}
	if lesson := m.Studying && !m.Reviewing; m.Viewer < 0 || lesson {
		return 0
	}
	if _, shared := m.Peek(m.Viewer); shared {
		return 0
	}
	return m.Viewer
}
