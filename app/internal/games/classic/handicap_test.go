package classic

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/classic"
)

func dealtArmies() game.Setup { return Edition.Deal(&classic.Setup{Rules: classic.DefaultRules()}, 1) }

func openingView(t *testing.T, setup game.Setup, viewer game.Seat) classic.View {
	t.Helper()
	opening, err := setup.Begin(1)
	require.NoError(t, err)
	return viewOf(opening.View(viewer))
}

// changed returns a setup in which each of Blue's pieces of a rank has been handed to change.
func changed(t *testing.T, setup game.Setup, rank classic.Rank, change func(*classic.Board, game.Square)) game.Setup {
	t.Helper()
	board := openingView(t, setup, game.Referee).Board
	for _, at := range classic.Home(classic.Blue) {
		if board.At(at).Rank == rank {
			change(&board, at)
		}
	}
	return &classic.Setup{Rules: setupOf(setup).Rules, Start: classic.Start{Board: board.Diagram()}}
}

func remove(board *classic.Board, at game.Square) { board.Put(at, classic.Piece{}) }

func TestAHandicapLeavesEveryOtherPieceWhereItWasPut(t *testing.T) {
	want := dealtArmies()
	for _, rank := range []classic.Rank{classic.Marshal, classic.General, classic.Spy} {
		want = changed(t, want, rank, remove)
	}
	assert.Equal(t, want, Edition.HeadStart(dealtArmies(), 1, handicap.Handicap{For: classic.Red, Steps: 1}))
}

func TestASoldierThatAHandicapLeavesShutInIsLetOut(t *testing.T) {
	rules := classic.DefaultRules()
	rules.Army = classic.Army{classic.Marshal: 1, classic.Miner: 1, classic.Bomb: 2, classic.Flag: 1}
	var board classic.Board
	for _, side := range sides {
		home := classic.Home(side) // the Miner is in the corner, behind both Bombs
		for i, rank := range map[int]classic.Rank{0: classic.Miner, 1: classic.Bomb, 10: classic.Bomb, 5: classic.Flag, 35: classic.Marshal} {
			board.Put(home[i], classic.Piece{Side: side, Rank: rank})
		}
	}
	for _, side := range sides {
		h := handicap.Handicap{For: side, Steps: 1}
		given := Edition.HeadStart(&classic.Setup{Rules: rules, Start: classic.Start{Board: board.Diagram()}}, 1, h)
		view := openingView(t, given, game.Referee)
		assert.False(t, view.Board.BoxedIn(side.Opponent()))
		assert.Equal(t, h, Edition.HandicapIn(given))
	}
}

func TestAnOfficerInTheFieldIsNotSittingOut(t *testing.T) {
	ahead := changed(t, dealtArmies(), classic.Colonel, func(board *classic.Board, at game.Square) {
		to := game.Square{Row: 5}
		if !board.At(to).Empty() {
			to.Col++
		}
		board.Swap(at, to)
	})
	assert.Zero(t, Edition.HandicapIn(Edition.HeadStart(ahead, 1, handicap.Handicap{For: classic.Red, Steps: 1})))
}

func TestTheRosterListsWhatAHandicapLeaves(t *testing.T) {
	setup := Edition.HeadStart(dealtArmies(), 1, handicap.Handicap{For: classic.Red, Steps: 2})
	want := census{
		classic.Major: 3, classic.Captain: 4, classic.Lieutenant: 4, classic.Sergeant: 4,
		classic.Miner: 5, classic.Scout: 8, classic.Bomb: 6, classic.Flag: 1,
	}
	for _, viewer := range []game.Seat{classic.Red, classic.Blue, game.Nobody} {
		view := openingView(t, setup, viewer)
		assert.Equal(t, want, remaining(view, classic.Blue))
		assert.Equal(t, 40, remaining(view, classic.Red).total())
		assert.Equal(t, classic.Ranks(), listedRanks(view))
	}
}

func TestTheRosterGoesByTheBoardInAnotherStagedPosition(t *testing.T) {
	noCaptains := changed(t, dealtArmies(), classic.Captain, remove)
	assert.Equal(t, census{classic.Unknown: 36}, remaining(openingView(t, noCaptains, classic.Red), classic.Blue))

	// There are as many Majors as the first step sends off.
	noMajors := changed(t, dealtArmies(), classic.Major, remove)
	assert.Equal(t, 1, remaining(openingView(t, noMajors, classic.Blue), classic.Blue)[classic.Marshal])
}
