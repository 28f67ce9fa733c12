package triumph

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/seating"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/record"
)

func TestNoDealtOrNamedHerdIsWarnedOf(t *testing.T) {
	herds := formation.Library{game.Triumph: *Edition.Formations()}.BuiltIn(game.Triumph)
	require.NotEmpty(t, herds)
	for seed := range game.Seed(200) {
		file := &record.Record{Setup: record.NewSetup(game.Triumph), Seed: seed}
		dealt := Edition.Arrange(edition.Arranging{File: file, Players: make([]seating.Player, 2)}).(*arrangement)
		assert.Empty(t, dealt.Warnings(junior.Orange, nil))
		assert.Empty(t, dealt.Warnings(junior.Purple, nil))
		assert.Empty(t, dealt.With(junior.Purple, herds[int(seed)%len(herds)]).Warnings(junior.Purple, nil))
	}
}
