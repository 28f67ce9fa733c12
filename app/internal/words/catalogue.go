package words

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed catalogue
var catalogues embed.FS

// file is one area's catalogue in one language.
type file struct {
	language Language
	area     string
}

func (f file) path() string {
	return "catalogue/" + string(cmp.Or(f.language, English)) + "/" + f.area + ".toml"
}

// messages is empty for an area that the language does not have.
func (f file) messages() ([]*i18n.Message, error) {
	data, err := catalogues.ReadFile(f.path())
	if err != nil {
		return nil, nil
	}
	parsed, err := i18n.ParseMessageFileBytes(data, f.path(), map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(), err)
	}
	return parsed.Messages, nil
}

// area is a file that has been read.
type area struct {
	localizer *i18n.Localizer
	fixed     map[string]string // the messages that have no placeholder
}

var areas = memo[file, area]{make: func(f file) area {
	messages, err := f.messages()
	mustBeSound(err)
	tag := language.Make(string(cmp.Or(f.language, English)))
	bundle := i18n.NewBundle(tag)
	mustBeSound(bundle.AddMessages(tag, messages...))
	fixed := map[string]string{}
	for _, message := range messages {
		if message.One == "" && !strings.Contains(message.Other, "{{") {
			fixed[message.ID] = message.Other
		}
	}
	return area{i18n.NewLocalizer(bundle), fixed}
}}

func mustBeSound(err error) {
	if err != nil {
		panic("an embedded catalogue is broken: " + err.Error())
	}
}

// strict fails on a placeholder that no argument fills.
var strict = &template.TextParser{Option: "missingkey=error"}

func (l Language) find(key Key, args []Arg) (text string, found bool) {
	name, id, _ := strings.Cut(string(key), ".")
	area := areas.get(file{l, name})
	if text, found := area.fixed[id]; found {
		return text, true
	}
	data := make(map[string]fmt.Stringer, len(args))
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: data, TemplateParser: strict}
	for _, arg := range args {
		if data[arg.placeholder] = phrase(arg.text); arg.noun != "" {
			data[arg.placeholder] = l.forms(arg.noun)
		}
		if arg.placeholder == countPlaceholder {
			config.PluralCount = arg.text
		}
	}
	text, _ = area.localizer.Localize(&config) // it errs, yet answers, where "other" stands in for a plural form
	return text, text != ""
}

// memo makes each key's value when it is first asked for, and keeps it.
type memo[K comparable, V any] struct {
	make   func(K) V
	mu     sync.Mutex
	values map[K]V
}

func (m *memo[K, V]) get(key K) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	value, made := m.values[key]
	if !made {
		if m.values == nil {
			m.values = map[K]V{}
		}
		value = m.make(key)
		m.values[key] = value
	}
	return value
}
