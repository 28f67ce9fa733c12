package offshoot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
)

type twoSteps struct{ Flavour }

func (twoSteps) SitOut() [][]skirmish.Rank {
	return [][]skirmish.Rank{{skirmish.Marshal}, {skirmish.Major}}
}

func TestEverybodyIsShownWhoSitsOut(t *testing.T) {
	room := Room{twoSteps{}}
	opening, err := room.HeadStart(&electronic.Setup{Rules: electronic.DefaultRules()}, 1, handicap.Handicap{Steps: 2}).Begin(1)
	require.NoError(t, err)
	for _, viewer := range []game.Seat{0, 1, game.Nobody, game.Referee} {
		view := ViewOf(opening.View(viewer))
		assert.Equal(t, skirmish.Army{skirmish.Marshal: 1, skirmish.Major: 2}, losses(room.Flavour, view, 1), viewer)
		assert.Zero(t, losses(room.Flavour, view, 0), viewer)
	}
}

func TestAStagedGapIsNotTakenForAPieceThatHasBeenSeen(t *testing.T) {
	opening, err := skirmish.Opening(&electronic.Setup{Rules: electronic.DefaultRules()}, 1)
	require.NoError(t, err)
	opening.Absent[1], opening.Lost[1][skirmish.Unknown] = 1, 1
	assert.Equal(t, skirmish.Army{skirmish.Unknown: 1}, losses(twoSteps{}, &opening, 1))
}
