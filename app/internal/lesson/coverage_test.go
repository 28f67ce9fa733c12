package lesson_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/internal/skirmish"
)

const gameFolder = "../../../game"

// source is what a tree of packages says about rules. It is parsed, so that a
// new rule needs no entry in a list to be missed here.
type source struct {
	rules map[string]game.Rule // the game.Rule constants, by name
	used  map[string][]string  // the names in each package's functions
}

func parse(t *testing.T, roots ...string) source {
	t.Helper()
	found := source{map[string]game.Rule{}, map[string][]string{}}
	for _, root := range roots {
		require.NoError(t, filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			require.NoError(t, err)
			for _, decl := range file.Decls {
				found.add(t, file.Name.Name, decl)
			}
			return nil
		}))
	}
	return found
}

func (s source) add(t *testing.T, pkg string, decl ast.Decl) {
	t.Helper()
	group, _ := decl.(*ast.GenDecl)
	if group == nil || group.Tok != token.CONST {
		for node := range ast.Preorder(decl) {
			if name, ok := node.(*ast.Ident); ok {
				s.used[pkg] = append(s.used[pkg], name.Name)
			}
		}
		return
	}
	for _, spec := range group.Specs {
		constant := spec.(*ast.ValueSpec)
		if constant.Type == nil || strings.TrimPrefix(types.ExprString(constant.Type), "game.") != "Rule" {
			continue
		}
		for i, name := range constant.Names {
			value, err := strconv.Unquote(types.ExprString(constant.Values[i]))
			require.NoError(t, err)
			require.NotContains(t, s.rules, name.Name, "two packages have a rule of this name")
			s.rules[name.Name] = game.Rule(value)
		}
	}
}

func (s source) usedBy(packages ...string) []game.Rule {
	var rules []game.Rule
	for name, rule := range s.rules {
		if slices.ContainsFunc(packages, func(pkg string) bool { return slices.Contains(s.used[pkg], name) }) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func TestEveryRefusalHasALessonThatShowsIt(t *testing.T) {
	code := parse(t, gameFolder, "../../../internal/march", "../../../internal/skirmish")
	var checked []game.Rule
	for _, kind := range game.Kinds() {
		packages := []string{"game", "match", string(kind)}
		if slices.Contains(code.used[string(kind)], "junior") {
			packages = append(packages, "junior")
		} else if slices.Contains(code.used[string(kind)], "march") {
			packages = append(packages, "march")
		}
		for _, rule := range code.usedBy(packages...) {
			checked = append(checked, rule)
			if rule != game.RuleNotation && rule != match.RuleTooLong { // no pupil at a board meets these
				assertShown(t, kind, rule)
			}
		}
	}
	// An offshoot teaches what is new in it, and leaves the rest to classic's lessons.
	for kind, shared := range map[game.Kind][]game.Rule{
		game.Electronic: nil, game.Four: {skirmish.RulePartner, skirmish.RuleCastle, skirmish.RuleCannon}, game.Legends: {skirmish.RulePower},
	} {
		for _, rule := range append(code.usedBy(string(kind)), shared...) {
			checked = append(checked, rule)
			assertShown(t, kind, rule)
		}
	}
	require.Contains(t, checked, junior.RuleEggGone)
	assert.Subset(t, checked, slices.Collect(maps.Values(code.rules)), "a rule belongs to no game")
}

func TestEveryKindOfBattleHasALessonInWhichItHappens(t *testing.T) {
	for _, kind := range []game.Kind{game.Triumph, game.Classic, game.Electronic, game.Legends} {
		special := parse(t, filepath.Join("..", "games", string(kind))).rules
		require.NotEmpty(t, special)
		topics := slices.Collect(maps.Values(special))
		if slices.Contains(game.Kinds(), kind) {
			topics = append(topics, table.RuleBattle, table.RuleTie)
		}
		for _, topic := range topics {
			assertShown(t, kind, topic)
		}
	}
}

func TestALessonExplainsOnlyWhatItShows(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *lesson.Lesson) {
		assert.Subset(t, shown(t, l), l.File.Explains)
	})
	_, found := lesson.Explaining(uitest.Edition(game.Quest), classic.RuleLake)
	assert.False(t, found)
}

func TestEveryHouseRuleIsChangedInSomeLesson(t *testing.T) {
	for _, kind := range game.Kinds() {
		var changed []string
		for _, l := range lesson.BuiltIn(uitest.Edition(kind)) {
			for _, rule := range record.HouseRules(l.File.Setup) {
				if rule.Value != rule.Default {
					changed = append(changed, rule.Key)
				}
			}
		}
		for _, rule := range record.HouseRules(record.NewSetup(kind)) {
			assert.Contains(t, changed, rule.Key, kind)
		}
	}
}

func assertShown(t *testing.T, kind game.Kind, rule game.Rule) {
	t.Helper()
	if l, found := lesson.Explaining(uitest.Edition(kind), rule); assert.True(t, found, "no %s lesson explains %q", kind, rule) {
		assert.Contains(t, shown(t, l), rule, "%s: %s", kind, l.File.Title)
	}
}

// shown lists the rules behind a lesson's refusals and battles.
func shown(t *testing.T, l *lesson.Lesson) []game.Rule {
	t.Helper()
	var rules []game.Rule
	for i, step := range l.File.Steps {
		if step.Refused != "" {
			var refusal *game.Refusal
			require.ErrorAs(t, before(l, i).Apply(step.Refused), &refusal)
			rules = append(rules, refusal.Rule)
		}
		if topic := battleAt(l, i); topic != "" {
			rules = append(rules, topic)
		}
		if !slices.Contains(game.Kinds(), l.File.Setup.Kind()) {
			rules = append(rules, topicsAt(l, i)...)
		}
	}
	return rules
}

// battleAt names the rule that decides a step's battle, if it has one.
func battleAt(l *lesson.Lesson, step int) game.Rule {
	if l.Played(step) == l.Played(step+1) {
		return ""
	}
	for _, event := range l.Match().EventsAt(l.Played(step+1), game.Referee) {
		switch fought := event.(type) {
		case classic.Fought:
			return classicTopic(fought)
		case triumph.Fought:
			return triumphTopic(fought)
		case skirmish.Fought:
			return topicsAt(l, step)[0]
		}
	}
	return ""
}

func classicTopic(fought classic.Fought) game.Rule {
	won := fought.Outcome == game.AttackerWins
	switch {
	case fought.Silent:
		return "silent_defense"
	case fought.Defender == classic.Flag:
		return "flag"
	case fought.Defender == classic.Bomb && won:
		return "defuse"
	case fought.Defender == classic.Bomb:
		return "bomb"
	case fought.Attacker == classic.Spy && fought.Defender == classic.Marshal:
		return "spy"
	case fought.Attacker == fought.Defender && won:
		return "aggressor_advantage"
	case fought.Attacker == fought.Defender:
		return "tie"
	}
	return "battle"
}

func triumphTopic(fought triumph.Fought) game.Rule {
	won := fought.Outcome == game.AttackerWins
	switch {
	case fought.Defender == junior.Rock && won:
		return "rock_smash"
	case fought.Defender == junior.Rock:
		return "rock_holds"
	case fought.Attacker == fought.Defender:
		return "tie"
	case won == (fought.Attacker < fought.Defender):
		return "swarm"
	}
	return "battle"
}

// topicsAt lists the rules that a step's cues offer a "Why?" for.
func topicsAt(l *lesson.Lesson, step int) (topics []game.Rule) {
	of, played := uitest.Edition(l.File.Setup.Kind()), l.Match()
	if l.Played(step) == l.Played(step+1) {
		return nil
	}
	moment := func(at int) table.Moment {
		return table.Moment{View: played.ViewAt(at, game.Referee), Viewer: game.Referee, Players: seating.Players(of, words.English, l.File)}
	}
	for _, cue := range of.NewTable().Cues(moment(l.Played(step)), moment(l.Played(step+1)), played.EventsAt(l.Played(step+1), game.Referee)) {
		if cue.Topic != "" {
			topics = append(topics, cue.Topic)
		}
	}
	return topics
}
