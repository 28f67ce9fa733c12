package sheet

import (
	"errors"

	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Rules prints the rules under the house rules in force.
func Rules(game.Setup, Options) ([]byte, error) { return nil, errors.ErrUnsupported }

// HasChart reports whether a game has battles to chart.
func HasChart(kind game.Kind) bool { return kind == game.Triumph || kind == game.Classic }

// Chart prints who beats whom.
func Chart(game.Setup, Options) ([]byte, error) { return nil, errors.ErrUnsupported }

// HasGrid reports whether a game's players set up an army.
func HasGrid(kind game.Kind) bool { return kind != game.Magajaja }

// Grid prints a blank setup grid.
func Grid(game.Setup, Options) ([]byte, error) { return nil, errors.ErrUnsupported }

// Worksheet prints questions on a position, and their answers apart.
func Worksheet(*record.Record, *match.Match, game.Seat, Options) (sheet, key []byte, err error) {
	return nil, nil, errors.ErrUnsupported
}
