package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// gamesOnDisk is the folders that have words, whether or not their packages include them.
func gamesOnDisk(t *testing.T) (games []fs.FS) {
	t.Helper()
	folders, err := filepath.Glob("../games/*/words")
	require.NoError(t, err)
	for _, folder := range folders {
		games = append(games, folderOnDisk{os.DirFS(filepath.Dir(folder)), filepath.Dir(folder)})
	}
	return games
}

type folderOnDisk struct {
	fs.FS
	name string
}

func (f file) String() string {
	folder, _ := f.in.(folderOnDisk)
	return filepath.Join(folder.name, f.path)
}

// entriesOf reads a language's shared files and the games': its messages, its articles, and the words of its nouns.
func entriesOf(t *testing.T, language Language) map[Key]*i18n.Message {
	t.Helper()
	all := map[Key]*i18n.Message{}
	for _, file := range language.files(gamesOnDisk(t)) {
		messages, err := file.messages()
		require.NoError(t, err, file.String())
		for _, message := range messages {
			all[Key(message.ID)] = message
		}
	}
	return all
}

func messagesOf(t *testing.T, language Language) map[Key]*i18n.Message {
	t.Helper()
	all := entriesOf(t, language)
	maps.DeleteFunc(all, func(key Key, _ *i18n.Message) bool { return areaOf(key) == "nouns" || areaOf(key) == "articles" })
	return all
}

// originals is the English messages, and for an area whose English lives in data files the German ones.
func originals(t *testing.T) map[Key]*i18n.Message {
	t.Helper()
	all, inEnglish := messagesOf(t, English), map[string]bool{}
	for key := range all {
		inEnglish[areaOf(key)] = true
	}
	for key, message := range messagesOf(t, German) {
		if !inEnglish[areaOf(key)] {
			all[key] = message
		}
	}
	return all
}

func areaOf(key Key) string {
	area, _, _ := strings.Cut(string(key), ".")
	return area
}

var placeholder = regexp.MustCompile(`\{\{[^.}]*\.(\w+)`)

func placeholders(message *i18n.Message) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(message.One+message.Other, -1) {
		names[match[1]] = true
	}
	return slices.Sorted(maps.Keys(names))
}

func TestEveryLanguageHasTheSameMessages(t *testing.T) {
	originals := originals(t)
	for _, language := range Languages()[1:] {
		messages := messagesOf(t, language)
		for key, original := range originals {
			if message, found := messages[key]; !found {
				t.Errorf("%s lacks %s", language, key)
			} else {
				assert.Equal(t, placeholders(original), placeholders(message), "the placeholders of %s in %s", key, language)
				assert.False(t, original.One != "" && message.One == "", "%s has no singular in %s", key, language)
			}
			delete(messages, key)
		}
		assert.Empty(t, slices.Sorted(maps.Keys(messages)), "only %s has these", language)
	}
}

func TestEveryMessageCanBeWorded(t *testing.T) {
	for _, language := range Languages() {
		for key, message := range messagesOf(t, language) {
			for count := 1; count <= 2; count++ {
				args := []Arg{Count(count)}
				for _, name := range placeholders(message) {
					if name != countPlaceholder {
						args = append(args, Thing(name, "rank.spy"))
					}
				}
				if message.One == "" { // it has one form for all counts
					args[0] = Count(2)
				}
				assert.NotEmpty(t, language.find(key, args...), "%s in %s", key, language)
			}
		}
	}
}

func TestNoKeyIsDefinedTwice(t *testing.T) {
	for _, language := range Languages() {
		homes := map[string]string{}
		for _, file := range language.files(gamesOnDisk(t)) {
			messages, err := file.messages()
			require.NoError(t, err, file.String())
			for _, message := range messages {
				assert.Empty(t, homes[message.ID], "%s is also in %s", message.ID, file)
				homes[message.ID] = file.String()
			}
		}
	}
}

func TestTranslationsSayWhoMadeThem(t *testing.T) {
	for _, language := range Languages()[1:] {
		for _, file := range language.files(gamesOnDisk(t)) {
			data, err := fs.ReadFile(file.in, file.path)
			require.NoError(t, err, file.String())
			firstLine, _, _ := strings.Cut(string(data), "\n")
			assert.Regexp(t, `(?i)^#.*translated`, firstLine, file.String())
		}
	}
}

// inspect visits every node of the source below a folder, but not of its tests or their data.
func inspect(t *testing.T, folder string, visit func(node ast.Node, where token.Position)) {
	t.Helper()
	files := token.NewFileSet()
	require.NoError(t, filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if filepath.Base(name) == "testdata" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(source) {
			visit(node, files.Position(node.Pos()))
		}
		return nil
	}))
}

func literal(node ast.Node) (text string) {
	if constant, ok := node.(*ast.BasicLit); ok && constant.Kind == token.STRING {
		text, _ = strconv.Unquote(constant.Value)
	}
	return text
}

var (
	keyShape = regexp.MustCompile(`^[a-z]+\.[\w.-]*$`)
	fileName = regexp.MustCompile(`\.(toml|pdf|png|log|txt|xml|go)$`)
)

func TestNoKeyIsMissingOrUnused(t *testing.T) {
	keys, areas := slices.Sorted(maps.Keys(originals(t))), map[string]bool{}
	for _, key := range keys {
		areas[areaOf(key)] = true
	}
	unused := slices.Clone(keys)
	inspect(t, "..", func(node ast.Node, where token.Position) {
		text := literal(node)
		if !keyShape.MatchString(text) || !areas[areaOf(Key(text))] {
			return
		}
		meant := func(key Key) bool {
			return key == Key(text) || (strings.HasSuffix(text, ".") && strings.HasPrefix(string(key), text))
		}
		assert.True(t, slices.ContainsFunc(keys, meant) || fileName.MatchString(text), "%v: no catalogue has %s", where, text)
		unused = slices.DeleteFunc(unused, meant)
	})
	assert.Empty(t, unused, "nothing says these")
}

// filled lists the placeholders that arguments fill, if all are written out.
func filled(args []ast.Expr) (names []string, plain bool) {
	for _, arg := range args {
		call, ok := arg.(*ast.CallExpr)
		switch {
		case ok && calls(call, "Count"):
			names = append(names, countPlaceholder)
		case ok && (calls(call, "Text") || calls(call, "Number") || calls(call, "Thing")):
			names = append(names, literal(call.Args[0]))
		default:
			return nil, false
		}
	}
	return names, true
}

func calls(call *ast.CallExpr, name string) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	return ok && selector.Sel.Name == name
}

func TestCallsFillTheirPlaceholders(t *testing.T) {
	messages := messagesOf(t, English)
	inspect(t, "..", func(node ast.Node, where token.Position) {
		call, ok := node.(*ast.CallExpr)
		if !ok || !calls(call, "Say") {
			return
		}
		message, known := messages[Key(literal(call.Args[0]))]
		if names, plain := filled(call.Args[1:]); known && plain {
			assert.Subset(t, names, placeholders(message), where.String())
			assert.True(t, message.One == "" || slices.Contains(names, countPlaceholder), "%v: a plural needs a Count", where)
		}
	})
}

// The only texts in the players' own packages are the reasons that they give.
func TestEveryReasonForAHintOrAVerdictHasItsWords(t *testing.T) {
	messages, given := messagesOf(t, English), map[string]bool{}
	bot := filepath.Join("..", "..", "..", "game", "bot")
	imports, unused := map[ast.Node]bool{}, maps.Clone(messages)
	inspect(t, filepath.Join(bot, "internal"), func(node ast.Node, where token.Position) {
		if spec, ok := node.(*ast.ImportSpec); ok {
			imports[spec.Path] = true
		}
		if reason := literal(node); reason != "" && !imports[node] && filepath.Base(filepath.Dir(filepath.Dir(where.Filename))) == "internal" {
			key := Key("hint.reason." + reason)
			if filepath.Base(where.Filename) == "judge.go" && messages[key] == nil {
				key = Key("turning.reason." + reason)
			}
			given[reason] = true
			delete(unused, key)
			assert.NotNil(t, messages[key], "%v: no catalogue has the reason %s", where, reason)
		}
	})
	require.NotEmpty(t, given)
	inspect(t, bot, func(node ast.Node, where token.Position) {
		if constant, ok := node.(*ast.ValueSpec); ok && len(constant.Values) == 1 && fmt.Sprint(constant.Type) == "Reason" {
			assert.Contains(t, given, literal(constant.Values[0]), "%v: no player gives this reason", where)
		}
	})
	for key := range unused {
		assert.NotRegexp(t, `^(hint|turning)\.reason\.`, key, "nothing gives this reason")
	}
}
