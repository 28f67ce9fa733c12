package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/playtest"
	"dinotable/game/record"
)

func TestTheDefaultHouseRulesAreThePublishedOnes(t *testing.T) {
	const pieces = "pieces=[1, 4, 4, 3, 1, 1, 2]"
	for kind, want := range map[game.Kind]string{
		game.Quest:    `first="purple" exposed="adjacent" meteorite="restore" match_again=false ` + pieces,
		game.Triumph:  `first="orange" pterodactyl="attacking" stuck="skip" quiet_limit=100 ` + pieces,
		game.Magajaja: `players=2 goal=5 eggs="hidden" mismatch="stay" hands="open"`,
		game.Classic: `army="classic" first="red" two_squares=3 more_squares=true quiet_limit=200 scout_strike=true ` +
			`aggressor_advantage=false silent_defense=false rescue=false single_use_bombs=false strict=false clock=0`,
	} {
		var got []string
		for _, rule := range record.HouseRules(record.NewSetup(kind)) {
			got = append(got, rule.Key+"="+rule.Value)
			assert.Equal(t, rule.Default, rule.Value)
			assert.NotEmpty(t, rule.About)
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}

func TestSetTakesValuesAsAShellLeavesThem(t *testing.T) {
	want := classic.DefaultRules()
	want.First, want.Rescue, want.TwoSquares, want.Army = "blue", true, 5, classic.Army{classic.Flag: 1, classic.Scout: 2}
	setup := playtest.Setup(t, game.Classic, "", `first="red"`, "First = Blue", "rescue=TRUE", "two_squares=5", "army={Fl=1,Sc=2}")
	assert.Equal(t, want, setup.(*classic.Setup).Rules)
}

func TestSetSaysWhatIsWrong(t *testing.T) {
	for assignment, reason := range map[string]string{
		"rescue":          "not KEY=VALUE",
		"resque=true":     `did you mean "rescue"?`,
		"rescue=yes":      "true or false",
		"first=":          "is not one of",
		"two_squares=3x":  "two_squares: ",
		"first=red\n[a]b": "not KEY=VALUE",
	} {
		file := record.Record{Setup: record.NewSetup(game.Classic)}
		assert.ErrorContains(t, file.Set(assignment), reason)
	}
}
