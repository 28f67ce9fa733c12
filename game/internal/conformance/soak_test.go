package conformance_test

import (
	"os"
	"strings"
	"testing"

	"dinotable/game"
	"dinotable/game/internal/conformance"
	"dinotable/game/internal/playtest"
	"dinotable/internal/roster"
)

var (
	yesOrNo      = []string{"true", "false"}
	juniorArmies = []string{"[1,4,4,3,1,1,2]", "[1,4,4,3,1,1,2]", "[2,2,2,2,2,2,4]", "[0,0,8,0,0,0,8]", "[4,4,0,4,0,4,0]"}
)

type choice struct {
	key    string
	values []string
}

// marching is the house rules that every offshoot has.
func marching(first ...string) []choice {
	return []choice{{"first", first}, {"two_squares", []string{"0", "2", "3"}}, {"quiet_limit", []string{"20", "60", "200"}}}
}

var houseRules = map[game.Kind][]choice{
	game.Quest: {
		{"first", []string{"orange", "purple"}}, {"exposed", []string{"adjacent", "straight"}},
		{"meteorite", []string{"restore", "rearrange", "gentle"}}, {"match_again", yesOrNo}, {"pieces", juniorArmies},
	},
	game.Triumph: {
		{"first", []string{"orange", "purple"}}, {"pterodactyl", []string{"attacking", "always"}},
		{"stuck", []string{"skip", "lose"}}, {"quiet_limit", []string{"1", "30", "100"}}, {"pieces", juniorArmies},
	},
	game.Magajaja: {
		{"players", []string{"2", "3", "4"}}, {"goal", []string{"1", "3", "5", "6"}},
		{"eggs", []string{"hidden", "remembered", "shown", "by_homeland"}},
		{"mismatch", []string{"stay", "fly"}}, {"hands", []string{"open", "hidden"}},
	},
	game.Classic: {
		{"army", []string{"classic", "barrage", "duel", "{Fl=1,Bo=30,Mi=3,Sc=2}"}}, {"first", []string{"red", "blue"}},
		{"two_squares", []string{"0", "2", "3", "5"}}, {"more_squares", yesOrNo}, {"quiet_limit", []string{"50", "200"}},
		{"scout_strike", yesOrNo}, {"aggressor_advantage", yesOrNo}, {"silent_defense", yesOrNo},
		{"rescue", yesOrNo}, {"single_use_bombs", yesOrNo},
	},
	game.Electronic: append(marching("red", "blue"), choice{"mines", []string{"0", "6", "12"}}, choice{"probes", yesOrNo}),
	game.Four: append(marching("red", "blue", "green"), choice{"players", []string{"3", "4", "4 teams=true"}},
		choice{"tower_key", []string{"0", "3", "6"}}, choice{"recruits", []string{"0", "2", "6"}}),
	game.Legends: append(marching("red", "blue"), choice{"powers", yesOrNo}),
}

func TestSoakGamesEndUnderAnyHouseRules(t *testing.T) {
	games := game.Seed(200)
	if os.Getenv("DINOTABLE_SOAK") == "1" {
		games = 10_000
	}
	for _, kind := range roster.Setups.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			endings, longest := map[game.Reason]int{}, 0
			for seed := range games {
				chance := seed.Chance("soak")
				var rules []string
				for _, rule := range houseRules[kind] {
					rules = append(rules, strings.Fields(rule.key+"="+game.Pick(&chance, rule.values))...)
				}
				states, actions := conformance.PlayOut(t, playtest.Setup(t, kind, "", rules...), seed, &chance)
				endings[states[len(actions)].Status().Reason]++
				longest = max(longest, len(actions))
			}
			t.Logf("endings %v; the longest had %d actions", endings, longest)
		})
	}
}
