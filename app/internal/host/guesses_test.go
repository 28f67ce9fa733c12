package host_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

func TestOnlyItsOwnSeatIsToldOfAGuess(t *testing.T) {
	var twins [2]map[game.Seat][]any
	for twin, guesses := range [][]game.Guess{nil, {{Piece: "a4", Rank: "Bo"}, {Piece: "e4", Rank: "Ma"}}} {
		h, told := start(t, record.NewSetup(game.Classic)), map[game.Seat][]any{}
		for viewer := game.Referee; viewer <= classic.Blue; viewer++ {
			h.Listener(viewer).Hear(func(cause host.Cause, now host.Report) { told[viewer] = append(told[viewer], cause, now) })
		}
		for _, guess := range guesses {
			require.NoError(t, h.Listener(classic.Blue).Guess(guess))
		}
		h.play(t, 6)
		h.Seek(2)
		assert.Equal(t, guesses, open(t, h.saved(t, 0)).Listener(classic.Blue).Now().Guesses)
		twins[twin] = told
	}
	for viewer := game.Referee; viewer <= classic.Red; viewer++ {
		assert.Equal(t, twins[0][viewer], twins[1][viewer])
	}
	assert.NotEqual(t, twins[0][classic.Blue], twins[1][classic.Blue])
}

func TestASaveIsFormatTwoOnlyWhileItHoldsAGuess(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic))
	h.Saving.Now()
	before, red := string(h.disks[0].data), h.Listener(classic.Red)
	require.NoError(t, red.Guess(game.Guess{Piece: "e7", Rank: "Ma"}))
	require.NoError(t, red.Guess(game.Guess{Piece: "e7", Rank: "Bo"}))
	assert.Contains(t, string(h.disks[0].data), "format = 2\n")
	assert.Contains(t, string(h.disks[0].data), `guesses = [["e7 Bo"], []]`)
	require.NoError(t, red.Guess(game.Guess{Piece: "e7"}))
	assert.Equal(t, before, string(h.disks[0].data))
}

func TestAGuessThatASaveCouldNotHoldIsTurnedAway(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic))
	for _, guess := range []game.Guess{{Piece: "e4", Rank: "Ma"}, {Piece: "e7", Rank: "King"}, {Piece: "e7 ", Rank: "Ma"}, {Piece: "e7+++", Rank: "Ma"}} {
		require.Error(t, h.Listener(classic.Red).Guess(guess), guess)
	}
	good := game.Guess{Piece: "e7", Rank: "Ma"}
	require.ErrorIs(t, h.Listener(game.Referee).Guess(good), host.ErrNoGuesses)
	require.ErrorIs(t, start(t, threeSeats()).Listener(0).Guess(good), host.ErrNoGuesses)
	assert.Empty(t, h.disks[0].data)
}
