package family

import (
	"maps"
	"slices"

	"dinotable/app/internal/ladder"
	"dinotable/game"
	"dinotable/game/bot"
)

// Computer is the rung that a rival is in a game, if it is a computer.
func (r Rival) Computer(kind game.Kind) (_ ladder.Rung, is bool) {
	var level bot.Level
	if _, member := ID(r).Face(); member || r == Guest || level.UnmarshalText([]byte(r)) != nil {
		return ladder.Rung{}, false
	}
	return ladder.At(kind, level), true
}

// Meetings lists how she did against each computer in a game. Those that she lost to somebody else with are not known.
func (r Result) Meetings() (meetings []ladder.Meeting) {
	for i, rival := range r.Rivals {
		if rung, is := rival.Computer(r.Kind); is && (r.Outcome != Lost || i == 0) {
			meetings = append(meetings, ladder.Meeting{Rung: rung, Score: map[Outcome]float64{Won: 1, Drew: 0.5}[r.Outcome]})
		}
	}
	return meetings
}

// Meetings lists her fair games of a kind against computers, oldest first. A head start is not fair, and the stops of a journey are made to be won.
func (p *Player) Meetings(kind game.Kind) (meetings []ladder.Meeting) {
	stops := slices.Concat(slices.Collect(maps.Values(p.In(kind).Tries))...)
	for _, result := range p.Results {
		if result.Kind == kind && result.HeadStart == 0 && !slices.Contains(stops, result.Game) {
			meetings = append(meetings, result.Meetings()...)
		}
	}
	return meetings
}

// Rating is worked out from her results, so undoing an ending takes it back too.
func (p *Player) Rating(kind game.Kind) (_ ladder.Rating, known bool) {
	return ladder.Of(kind).Rate(p.Meetings(kind))
}
