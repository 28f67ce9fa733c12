package electronic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games/electronic"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
)

// attacker is who acts the last of some actions, on a screen that both players watch.
func attacker(t *testing.T, head string) assets.Picture {
	file, err := record.Parse("fight.toml", []byte(uitest.Staged(game.Electronic, head, "", "b1=rFl a2=rSc h1=rMa a7=bSe h10=bFl g9=bGe")))
	require.NoError(t, err)
	played, err := file.Replay()
	require.NoError(t, err)
	at := func(actions int) table.Moment {
		m := table.Moment{View: played.ViewAt(actions, game.Nobody), Status: played.StatusAt(actions), Viewer: game.Nobody, Settings: settings.Settings{}}
		m.Players = seating.Players(electronic.Edition, m.Settings.Words, file)
		return m
	}
	cues := electronic.Edition.NewTable().Cues(at(played.Played()-1), at(played.Played()), played.Events(game.Nobody))
	return cues[1].Question.Attacker.Character
}

func TestAFightRemindsOnlyAHelpedPlayerOfAPieceThatWasSeen(t *testing.T) {
	const ranEarlier = `actions = ["a2-a6", "g9-g8", "a6-a7"]`
	assert.EqualValues(t, "figure-secret", attacker(t, ranEarlier))
	assert.EqualValues(t, "figure-scout", attacker(t, ranEarlier+"\n"+`seats = [{}, {help = "all"}]`))
	assert.EqualValues(t, "figure-scout", attacker(t, `actions = ["a2-a7"]`))
}
