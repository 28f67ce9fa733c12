package words

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// unsaid is what a parent would not say to a child, each with what is said instead.
var unsaid = map[string]string{
	`^lost$|\b(is|are) lost\b|\blost (piece|soldier)`: "out of the game",
	`^stop$|\bresign`:                 "give up",
	`\bon turn\b`:                     "Fox's turn",
	`^take back$`:                     "Undo",
	`^look back$`:                     "Watch again",
	`\bkeep shown\b|\bstays? shown\b`: "Memory help, or: you can see it",
	`\bquiet (move|turn)`:             "a turn with no battle",
	`\bnot wanted\b`:                  "This card needs red or blue",
	`\bto and fro\b`:                  "back and forth",
	`\bon a slant\b`:                  "diagonally",
	`\b(more|most) use\b`:             "a better spot",
	`\bcannot\b|\blet us\b`:           "can't, let's",
	`\bsuppose\b`:                     "pretend",
	`\bour ruling\b`:                  "Our choice",
	`\bicons?\b`:                      "picture",
	`\b(shall|whom|whither|afar|mere|victim|flees|at leisure|in force)\b`: "everyday words",
}

// spokenInFiles is the English of the lessons, the named setups and the journeys.
func spokenInFiles(t *testing.T) map[string][]string {
	t.Helper()
	spoken := map[string][]string{}
	for _, folder := range []string{"lessons", "setups", "journey"} {
		paths, err := filepath.Glob(filepath.Join("..", "games", "*", folder, "*.toml"))
		require.NoError(t, err)
		require.NotEmpty(t, paths)
		for _, path := range paths {
			var file struct {
				Title, Name, About, Caption string
				Steps                       []struct{ Say, Then string }
			}
			_, err := toml.DecodeFile(path, &file)
			require.NoError(t, err, path)
			spoken[path] = []string{file.Title, file.Name, file.About, file.Caption}
			for _, step := range file.Steps {
				spoken[path] = append(spoken[path], step.Say, step.Then)
			}
		}
	}
	return spoken
}

func TestTheEnglishIsWhatAParentWouldSay(t *testing.T) {
	spoken := spokenInFiles(t)
	for key, message := range messagesOf(t, English) {
		spoken[string(key)] = []string{message.One, message.Other}
	}
	for pattern, instead := range unsaid {
		bookish := regexp.MustCompile("(?i)" + pattern)
		for where, sentences := range spoken {
			for _, sentence := range sentences {
				assert.NotRegexp(t, bookish, sentence, "%s: say %q", where, instead)
			}
		}
	}
}
