package games_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/host"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/internal/roster"
	"dinotable/widgets"
)

func eachEdition(t *testing.T, check func(*testing.T, edition.Edition)) {
	t.Helper()
	for _, of := range editions {
		t.Run(string(of.Kind()), func(t *testing.T) { check(t, of) })
	}
}

// worded checks that some text exists in every language.
func worded(t *testing.T, say func(words.Language) string) {
	t.Helper()
	for _, w := range words.Languages() {
		require.NotEmpty(t, say(w), w)
		require.NotContains(t, say(w), words.Missing, w)
	}
}

// sample is a game that has been played, to go through moment by moment.
type sample struct {
	file *record.Record
	*match.Match
}

// samples has each of an edition's lessons, and a game between computers under each preset.
func samples(t *testing.T, of edition.Edition) (all []sample) {
	t.Helper()
	for _, taught := range lesson.BuiltIn(of) {
		all = append(all, sample{taught.File, taught.Match()})
	}
	for _, named := range preset.BuiltIn(of) {
		file := &record.Record{Setup: of.Deal(named.Rules, 1), Seed: 1}
		file.Seats = slices.Repeat([]record.Seat{{Level: bot.Easy}}, len(file.Setup.SeatNames()))
		played, err := file.Replay()
		require.NoError(t, err)
		require.NoError(t, host.PlayOut(file, played, bot.Budget{}, 150))
		all = append(all, sample{file, played})
	}
	return all
}

func (s sample) moment(of edition.Edition, w words.Language, played int) table.Moment {
	return table.Moment{
		View: s.ViewAt(played, game.Referee), Status: s.StatusAt(played), Viewer: game.Referee,
		Players: seating.Players(of, w, s.file), Settings: settings.Settings{Words: w},
	}
}

func TestTheThreeListsHaveTheSameGames(t *testing.T) {
	assert.Equal(t, roster.Setups.Kinds(), editions.Kinds())
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		opening, err := record.NewSetup(of.Kind()).Begin(1)
		require.NoError(t, err)
		_, found := roster.Players.For(opening.View(0))
		assert.True(t, found, "it has no computer player")
	})
}

func TestABoxIsWhole(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		box, presets := of.Box(), preset.BuiltIn(of)
		assert.NotContains(t, []bool{box.Name == "", box.Age == "", box.Lid == nil, box.Helps == nil}, true)
		assert.Contains(t, bot.Levels(), box.FirstLevel)
		assert.Contains(t, assets.Pictures(), box.Icon)
		worded(t, func(w words.Language) string {
			return w.Name(words.Game(of.Kind())) + w.Say(words.Key("ui.home.about."+of.Kind()))
		})
		require.NotEmpty(t, presets)
		assert.Equal(t, preset.Preset{Name: map[bool]record.Name{false: preset.Printed, true: preset.Usual}[of.Box().After], Rules: record.NewSetup(of.Kind()), Icon: "ui-rules"}, presets[0])
		for _, named := range presets {
			assert.Contains(t, assets.Pictures(), assets.Picture(named.Icon))
			if next := of.Next(named.Rules); next != (edition.Suggestion{}) {
				suggested, err := editions.Of(next.Game)
				require.NoError(t, err)
				assert.Contains(t, presetNames(suggested), next.Preset)
			}
		}
		assert.Subset(t, presetNames(of), box.Armies)
	})
}

func presetNames(of edition.Edition) (names []record.Name) {
	for _, named := range preset.BuiltIn(of) {
		names = append(names, named.Name)
	}
	return names
}

func TestEachSeatHasANameAndCanStart(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		seats := max(of.Box().MostSeats, len(record.NewSetup(of.Kind()).SeatNames()))
		for seat := range game.Seat(seats) {
			setup := record.NewSetup(of.Kind())
			of.Seat(setup, seats, seat)
			opening, err := setup.Begin(1)
			require.NoError(t, err)
			assert.Equal(t, seat, opening.Status().Turn)
			worded(t, func(w words.Language) string { return w.Name(of.Side(seat)) })
		}
	})
}

func TestEachHouseRuleHasAFormALineOnTheRulesPageAndALesson(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		printed, forms := record.HouseRules(record.NewSetup(of.Kind())), of.Forms()
		assert.Len(t, forms, len(printed))
		for i, rule := range printed {
			form := forms[rule.Key]
			require.Contains(t, assets.Pictures(), form.Icon, "%s has no form", rule.Key)
			assert.True(t, form.Step > 0 || slices.Contains(form.Values, rule.Default), "%s cannot be set back", rule.Key)
			worded(t, func(w words.Language) string { return guide.RuleTitle(w, rule.Key) + guide.RuleAbout(w, rule.Key) })
			for _, value := range form.Values {
				file := &record.Record{Setup: record.NewSetup(of.Kind())}
				require.NoError(t, file.Set(rule.Key+"="+value))
				worded(t, func(w words.Language) string {
					return guide.RuleValue(w, rule, value) + fmt.Sprint(of.Topics(w, file.Setup, settings.Vintage))
				})
				assert.Equal(t, value != rule.Default, strings.Contains(guide.ChangedRules(of, words.English, file.Setup), guide.RuleTitle(words.English, rule.Key)))
			}
			changes := func(l *lesson.Lesson) bool { return record.HouseRules(l.File.Setup)[i].Value != rule.Default }
			assert.True(t, slices.ContainsFunc(lesson.BuiltIn(of), changes), "no lesson changes %s", rule.Key)
		}
	})
}

// The refusals are those that the lessons show. Package lesson checks that those are all that the rules have.
func TestEachRuleThatRefusesHasAPageAndAPicture(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		refusals, faults := 0, of.NewTable().Faults(0, settings.Vintage)
		for _, taught := range lesson.BuiltIn(of) {
			topics, played := of.Topics(words.English, taught.File.Setup, settings.Vintage), taught.Match()
			for i, step := range taught.File.Steps {
				played.Seek(taught.Played(i))
				if step.Refused == "" || played.Status().Over() {
					continue
				}
				var why *game.Refusal
				require.ErrorAs(t, played.Apply(step.Refused), &why)
				refusals++
				assert.Contains(t, faults, why.Rule.Variant(why.Variant), "it has no picture")
				assert.Contains(t, topics[guide.Find(topics, why.Rule)].Rules, why.Rule, "it has no page in the rules of %q", taught.File.Title)
			}
		}
		assert.NotZero(t, refusals)
	})
}

// eventsIn reads from a rules package's source the names of its events.
func eventsIn(t *testing.T, pkg string) (names []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("..", "..", "..", strings.TrimPrefix(pkg, "dinotable"), "*.go"))
	require.NoError(t, err)
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok && method.Name.Name == "SeenBy" && types.ExprString(method.Type.Results.List[0].Type) == "game.Event" {
				names = append(names, types.ExprString(method.Recv.List[0].Type))
			}
		}
	}
	require.NotEmpty(t, names)
	return names
}

func TestEachEventHasACue(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		met := map[string][]string{} // by package
		for _, s := range samples(t, of) {
			for played := 1; played <= s.Played(); played++ {
				for _, event := range s.EventsAt(played, game.Referee) {
					kind := reflect.TypeOf(event)
					met[kind.PkgPath()] = append(met[kind.PkgPath()], kind.Name())
					cues := of.NewTable().Cues(s.moment(of, words.German, played-1), s.moment(of, words.German, played), []game.Event{event})
					require.NotEmpty(t, cues, "%v has no cue", kind)
					for _, cue := range cues {
						frame := widgets.Frame{Bounds: widgets.Rect{W: 1024, H: 768}}
						cue.Draw(&frame, 0.5)
						require.NotEmpty(t, frame.Sprites, kind)
						require.NotContains(t, cue.Caption, words.Missing)
					}
				}
			}
		}
		require.NotEmpty(t, met)
		for pkg, names := range met {
			assert.Subset(t, slices.Compact(slices.Sorted(slices.Values(names))), eventsIn(t, pkg), "an event of %s never came up", pkg)
		}
	})
}

func TestEachActionAndEndingIsPutIntoWords(t *testing.T) {
	eachEdition(t, func(t *testing.T, of edition.Edition) {
		board := of.NewTable()
		for _, s := range samples(t, of) {
			actions, _ := s.Actions()
			for played, action := range actions {
				require.NotEmpty(t, board.Presses(action))
				worded(t, func(w words.Language) string {
					return board.Prompt(s.moment(of, w, played)) + board.Describe(w, action)
				})
			}
			assert.Len(t, board.Standing(s.View(game.Nobody)), len(s.file.Setup.SeatNames()))
			if s.Status().Over() {
				worded(t, func(w words.Language) string {
					_, why := table.WordEnding(w, board, seating.Players(of, w, s.file), s.Status())
					return why
				})
			}
		}
	})
}
