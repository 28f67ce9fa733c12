package classic

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/record"
)

func TestNoDealtArmyIsWarnedOf(t *testing.T) {
	custom := classic.Army{classic.Flag: 1, classic.Bomb: 5, classic.Scout: 6, classic.Miner: 4, classic.Major: 4}
	for _, army := range []classic.Army{classic.FullArmy(), classic.BarrageArmy(), classic.DuelArmy(), custom} {
		for seed := range game.Seed(25) {
			file := &record.Record{Setup: bareBoard(army).Setup(), Seed: seed}
			dealt := Edition.Arrange(edition.Arranging{File: file, Players: make([]seating.Player, 2)})
			assert.Empty(t, dealt.Warnings(classic.Red, nil))
			assert.Empty(t, dealt.Warnings(classic.Blue, nil))
			dealt.Shuffle(classic.Red)
			assert.Empty(t, dealt.Warnings(classic.Red, nil))
		}
	}
}

func TestANamedSetupIsWarnedOfOnlyForWhatItHas(t *testing.T) {
	for side := range game.Seat(2) {
		warned := map[record.Name][]words.Key{}
		for _, named := range builtInFormations {
			keys, _ := named.Lineup.Typed()
			for _, warning := range placed(t, bareBoard(*keys.(*setupKeys).Army), side, named).Warnings(side, nil) {
				warned[named.Name] = append(warned[named.Name], warning.Text)
			}
		}
		assert.Equal(t, map[record.Name][]words.Key{
			"Right Hook": {"classic.warning.shut_lane"}, "Shut the Gate": {"classic.warning.shut_lane"}, // on purpose
		}, warned)
	}
}

func TestAPieceThatSitsOutCoversNoFlag(t *testing.T) {
	a := bareBoard(classic.Army{classic.Flag: 1, classic.Marshal: 1, classic.Scout: 1})
	for slot, rank := range map[int]classic.Rank{0: classic.Flag, classic.Size: classic.Marshal, 5: classic.Scout} {
		a.Place(classic.Red, regiment.Noun(rank), slot)
	}
	assert.Empty(t, a.Warnings(classic.Red, nil))
	assert.Len(t, a.Warnings(classic.Red, []words.Noun{regiment.Noun(classic.Marshal)}), 1)
}
