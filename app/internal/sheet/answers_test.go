package sheet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/games"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/match"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/internal/skirmish"
)

// playOut plays a game to its end, and visits each moment if asked to.
func playOut(t *testing.T, file *record.Record, visit func(*record.Record, *match.Match)) *match.Match {
	t.Helper()
	played, err := file.Replay()
	require.NoError(t, err)
	for {
		if visit != nil {
			visit(file, played)
		}
		if played.Status().Over() {
			return played
		}
		require.NoError(t, played.Apply(bot.Easy.Choose(t.Context(), played.Knowledge(played.Status().Turn), game.Seed(played.Played()), bot.Budget{})))
	}
}

func questionsOn(t *testing.T, w words.Language, file *record.Record, played *match.Match, viewer game.Seat) map[string]string {
	t.Helper()
	return sheet.Questions(gameOf(t, file.Setup.Kind()), w, file, played, viewer)
}

// trial puts actions to the referee, and takes them back.
type trial struct {
	*testing.T
	played *match.Match
}

// after reports whether the actions are allowed, and what the last one caused.
func (t trial) after(actions ...string) (events []game.Event, view game.View, allowed bool) {
	defer t.played.Seek(t.played.Played())
	for _, action := range actions {
		if t.played.Apply(game.Action(action)) != nil {
			return nil, nil, false
		}
	}
	return t.played.Events(game.Referee), t.played.View(game.Referee), true
}

// allowed lists the choices that make an allowed action of a format, after other actions.
func (t trial) allowed(format string, choices []string, before ...string) []string {
	return slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		_, _, allowed := t.after(append(slices.Clone(before), fmt.Sprintf(format, choice))...)
		return !allowed
	})
}

var (
	widest          = game.Grid{Cols: 13, Rows: 13}
	place           = regexp.MustCompile(`\b[a-m]?\d+\b`)
	squares, spaces = func() (squares, spaces []string) {
		for at := range widest.Squares() {
			squares, spaces = append(squares, at.String()), append(spaces, fmt.Sprint(len(spaces)))
		}
		return squares, spaces
	}()
)

func placesIn(text string) []string { return place.FindAllString(text, -1) }

// A checker is given what its pattern matched in a question, and reports whether it could judge the answer.
type checker func(t trial, asked []string, answer string) bool

var checkers = map[*regexp.Regexp]checker{
	regexp.MustCompile(`^Where can .* on (\w+) go\? Write`): func(t trial, asked []string, answer string) bool {
		return assert.ElementsMatch(t, t.allowed(asked[1]+"-%s", squares), placesIn(answer))
	},
	regexp.MustCompile(` on (\w+) takes one step`): func(t trial, asked []string, answer string) bool {
		steps := slices.DeleteFunc(t.allowed(asked[1]+"-%s", squares), func(to string) bool {
			move, _ := widest.ParseMove(asked[1] + "-" + to)
			return move.From.Distance(move.To) > 1
		})
		return len(steps) > 0 && assert.ElementsMatch(t, steps, placesIn(answer)) // with none, it was no mover after all
	},
	regexp.MustCompile(` on (\w+) attacks .* on (\w+)\. Who wins`): func(t trial, asked []string, answer string) bool {
		events, _, allowed := t.after(asked[1] + "-" + asked[2])
		require.True(t, allowed)
		var outcome game.Outcome
		switch fought := events[0].(type) {
		case classic.Fought:
			outcome = fought.Outcome
		case skirmish.Fought:
			outcome = fought.Outcome
		case triumph.Fought:
			outcome = fought.Outcome
		}
		return assert.Contains(t, answer, map[game.Outcome]string{game.AttackerWins: "attacking", game.DefenderWins: "defending", game.BothFall: "both"}[outcome])
	},
	regexp.MustCompile(`^Which pieces can \w+ turn over`): func(t trial, _ []string, answer string) bool {
		turnable := slices.Concat(t.allowed("%s", squares), t.allowed("%s", squares, "roll"))
		return assert.ElementsMatch(t, turnable, placesIn(answer))
	},
	regexp.MustCompile(`Which piece should \w+ turn over`): func(t trial, _ []string, answer string) bool {
		events, _, rolled := t.after(placesIn(answer)[0])
		return rolled && assert.True(t, events[0].(quest.Turned).Match)
	},
	regexp.MustCompile(`digs out the piece on (\w+)\.`): func(t trial, asked []string, answer string) bool {
		before := t.played.View(game.Referee).(quest.View)
		events, view, rolled := t.after(asked[1])
		if !rolled || !events[0].(quest.Turned).Match || view.(quest.View).Turn != before.Turn {
			return false
		}
		opened := slices.DeleteFunc(view.(quest.View).Exposed, func(at game.Square) bool { return slices.Contains(before.Exposed, at) })
		return assert.ElementsMatch(t, placesIn(fmt.Sprint(opened)), placesIn(answer))
	},
	regexp.MustCompile(`Which eggs can \w+ pick`): func(t trial, _ []string, answer string) bool {
		return assert.ElementsMatch(t, t.allowed("egg %s", spaces[:len(junior.Eggs{})+1]), placesIn(answer))
	},
	regexp.MustCompile(`Where can it land`): func(t trial, _ []string, answer string) bool {
		return assert.ElementsMatch(t, t.allowed("place %s", spaces), placesIn(answer))
	},
	regexp.MustCompile(`'s cards take the egg on (\d+) to the \w+ token on (\d+)`): func(t trial, asked []string, answer string) bool {
		_, _, allowed := t.after(asked[1] + strings.NewReplacer("One way:", "", " to ", " ", ",", "").Replace(answer))
		return assert.True(t, allowed, answer) && assert.True(t, strings.HasSuffix(answer, " "+asked[2]))
	},
	regexp.MustCompile(`one Pterodactyl card. Where can the egg on (\d+) go`): func(t trial, asked []string, answer string) bool {
		ends := t.allowed(asked[1]+" pterodactyl %s", spaces)
		return len(ends) > 0 && assert.ElementsMatch(t, ends, placesIn(answer)) // with none, there was no such card to try
	},
}

func TestEveryMomentHasFourQuestionsAndTheRefereeAgreesWithTheirAnswers(t *testing.T) {
	judged := map[*regexp.Regexp]int{}
	visit := func(file *record.Record, played *match.Match) {
		for _, viewer := range []game.Seat{game.Nobody, played.Status().Turn} {
			answers := questionsOn(t, words.English, file, played, viewer)
			require.GreaterOrEqual(t, len(answers), 4)
			for ask, answer := range answers {
				require.NotEmpty(t, answer, ask)
				for pattern, agrees := range checkers {
					if asked := pattern.FindStringSubmatch(ask); asked != nil && agrees(trial{t, played}, asked, answer) {
						judged[pattern]++
					}
				}
			}
		}
	}
	for _, kind := range games.All().Kinds() {
		playOut(t, fileOf(t, kind), visit)
		playOut(t, fileOf(t, kind, houseRules[kind]...), visit)
	}
	for pattern := range checkers {
		assert.Positive(t, judged[pattern], pattern)
	}
}

func TestTheSmallestArmiesStillGetFourQuestions(t *testing.T) {
	for _, file := range []*record.Record{fileOf(t, game.Classic, "army={Sp=1,Fl=1}"), fileOf(t, game.Triumph, "pieces=[0,16,0,0,0,0,0]")} {
		playOut(t, file, func(file *record.Record, played *match.Match) {
			require.GreaterOrEqual(t, len(questionsOn(t, words.English, file, played, game.Nobody)), 4)
		})
	}
}
