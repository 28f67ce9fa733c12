package pebbles

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/prize"
	"dinotable/game"
)

func (room) Prizes() prize.Prizes { return prize.Prizes{Emblem: "rock"} }

func (room) Tips(m coach.Moment) []coach.Tip {
	if m.Acting == game.Nobody {
		return nil
	}
	return []coach.Tip{{Name: "take", Picture: guide.Strip{pebble, guide.Then, guide.Picture("trophy")}}}
}
