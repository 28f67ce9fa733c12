// Package juniorbot owns what the players of Quest and Triumph share.
package juniorbot

import (
	"dinotable/game"
	"dinotable/game/junior"
)

// UnseenSpecies lists what a side's Unknown pieces may be. In a staged position
// it can hold more than there are such pieces.
func UnseenSpecies(board *junior.Board, side game.Seat, army junior.Army, lost []junior.Species) []junior.Species {
	for _, species := range lost {
		army[species-1]--
	}
	for at := range junior.Grid().Squares() {
		if piece := board.At(at); piece.BelongsTo(side) && piece.Species != junior.Unknown {
			army[piece.Species-1]--
		}
	}
	var unseen []junior.Species
	for species := junior.Pterodactyl; species <= junior.Rock; species++ {
		for range army.Count(species) {
			unseen = append(unseen, species)
		}
	}
	return unseen
}

// MeteoriteAhead reports whether a player may still pick the meteorite.
func MeteoriteAhead(player game.Seat, table *junior.Table, events []game.Event) bool {
	for _, event := range events {
		if picked, ok := event.(junior.Picked); ok && picked.By == player && picked.Egg == junior.Meteorite {
			return false
		}
	}
	return len(table.Eggs[player.Opponent()].Remaining()) > 1
}

// RowsToGo counts the rows between a square and the eggs that a side is after.
func RowsToGo(side game.Seat, at game.Square) int {
	return at.Distance(game.Square{Col: at.Col, Row: junior.BackRow(side.Opponent())})
}
