package words

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed catalogue
var shared embed.FS

var (
	mu         sync.Mutex
	included   []fs.FS
	catalogues = map[Language]catalogue{} // those read so far
)

// Include adds a game's words/LANGUAGE*.toml files. Call it from the init of the game's package.
func Include(files fs.FS) {
	mu.Lock()
	defer mu.Unlock()
	included = append(included, files)
	clear(catalogues)
}

// file is some of one language's words.
type file struct {
	in     fs.FS
	path   string
	prefix string // what its keys leave out
}

// files lists a language's shared files, and then those of the games.
func (l Language) files(games []fs.FS) (files []file) {
	paths, _ := fs.Glob(shared, "catalogue/"+string(l)+"/*.toml")
	for _, name := range paths {
		prefix := strings.TrimSuffix(path.Base(name), "toml")
		if prefix == "nouns." {
			prefix = ""
		}
		files = append(files, file{shared, name, prefix})
	}
	for _, game := range games {
		paths, _ := fs.Glob(game, "words/"+string(l)+"*.toml")
		for _, name := range paths {
			files = append(files, file{game, name, ""})
		}
	}
	return files
}

// messages gives each its full key as its ID.
func (f file) messages() ([]*i18n.Message, error) {
	data, err := fs.ReadFile(f.in, f.path)
	parsed, unsound := i18n.ParseMessageFileBytes(data, f.path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err := cmp.Or(err, unsound); err != nil {
		return nil, err
	}
	for _, message := range parsed.Messages {
		message.ID = f.prefix + message.ID
	}
	return parsed.Messages, nil
}

// catalogue is all of a language's words.
type catalogue struct {
	localizer *i18n.Localizer
	fixed     map[string]string // the messages that have no placeholder, and the words of the nouns
}

func (l Language) catalogue() catalogue {
	l = cmp.Or(l, English)
	mu.Lock()
	defer mu.Unlock()
	if _, read := catalogues[l]; !read {
		catalogues[l] = l.read(included)
	}
	return catalogues[l]
}

func (l Language) read(games []fs.FS) catalogue {
	tag := language.Make(string(l))
	bundle, fixed := i18n.NewBundle(tag), map[string]string{}
	for _, file := range l.files(games) {
		messages, err := file.messages()
		for _, message := range messages {
			if message.One == "" && !strings.Contains(message.Other, "{{") {
				fixed[message.ID] = message.Other
			} else {
				err = errors.Join(err, bundle.AddMessages(tag, message))
			}
		}
		if err != nil {
			panic(fmt.Sprintf("an embedded %s is broken: %v", file.path, err))
		}
	}
	return catalogue{i18n.NewLocalizer(bundle), fixed}
}

// strict fails on a placeholder that no argument fills.
var strict = &template.TextParser{Option: "missingkey=error"}

// find is empty for a message that the language cannot word.
func (l Language) find(key Key, args ...Arg) string {
	catalogue := l.catalogue()
	if text, found := catalogue.fixed[string(key)]; found {
		return text
	}
	data := make(map[string]fmt.Stringer, len(args))
	config := i18n.LocalizeConfig{MessageID: string(key), TemplateData: data, TemplateParser: strict}
	for _, arg := range args {
		if data[arg.placeholder] = phrase(arg.text); arg.noun != "" {
			data[arg.placeholder] = l.forms(arg.noun)
		}
		if arg.placeholder == countPlaceholder {
			config.PluralCount = arg.text
		}
	}
	text, _ := catalogue.localizer.Localize(&config) // it errs, yet answers, where "other" stands in for a plural form
	return text
}
