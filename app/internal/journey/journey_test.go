package journey_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games"
	"dinotable/app/internal/journey"
	"dinotable/game/record"
)

func TestEveryStopBegins(t *testing.T) {
	for _, of := range games.All() {
		require.Len(t, journey.Of(of), 10)
		for _, stop := range journey.Of(of) {
			_, err := stop.Game(1, record.Seat{}).Replay()
			assert.NoError(t, err, stop.Name)
		}
	}
}
