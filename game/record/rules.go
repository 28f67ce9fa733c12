package record

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/electronic"
	"dinotable/game/four"
	"dinotable/game/internal/tomlfile"
	"dinotable/game/legends"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/internal/roster"
)

func init() {
	roster.Setups.Add(func() game.Setup { return &quest.Setup{Rules: quest.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &triumph.Setup{Rules: triumph.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &magajaja.Setup{Rules: magajaja.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &classic.Setup{Rules: classic.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &electronic.Setup{Rules: electronic.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &four.Setup{Rules: four.DefaultRules()} })
	roster.Setups.Add(func() game.Setup { return &legends.Setup{Rules: legends.DefaultRules()} })
}

// NewSetup returns a game's default rules, with everything left to be dealt.
// It returns nil for a game that is not known.
func NewSetup(kind game.Kind) game.Setup {
	setup, _ := roster.Setups.New(kind)
	return setup
}

// HouseRule is one house rule of a setup, as a file spells it.
type HouseRule struct {
	Key     string
	Value   string // as TOML
	Default string // as TOML; empty in a game that is not known
	About   string
}

// HouseRules lists a setup's house rules.
func HouseRules(setup game.Setup) []HouseRule {
	defaults := NewSetup(setup.Kind())
	var rules []HouseRule
	for field, value := range part(setup, "Rules").Fields() {
		rule := HouseRule{Key: field.Tag.Get("toml"), About: field.Tag.Get("about"), Value: tomlfile.Inline(value)}
		if defaults != nil {
			rule.Default = tomlfile.Inline(part(defaults, "Rules").FieldByIndex(field.Index))
		}
		rules = append(rules, rule)
	}
	return rules
}

// RulesOnly returns a setup with the same house rules and map, and everything left to be dealt.
func RulesOnly(setup game.Setup) game.Setup {
	fresh, _ := reflect.TypeAssert[game.Setup](reflect.New(reflect.TypeOf(setup).Elem()))
	part(fresh, "Rules").Set(part(setup, "Rules"))
	if island := part(setup, "Map"); island.IsValid() {
		part(fresh, "Map").Set(island)
	}
	return fresh
}

// MarshalRules writes a setup's house rules and map as a house-rules file. The title may be empty.
func MarshalRules(title Name, setup game.Setup) []byte {
	var text strings.Builder
	head, format := header{Game: roster.Kind(setup.Kind()), Record: &Record{Title: title}}, formatOf(reflect.ValueOf(RulesOnly(setup)))
	if format > firstFormat {
		head.Format = format
	}
	tomlfile.WriteKeys(&text, head)
	writeRules(&text, setup, format)
	mentionLaterRules(&text, setup, format)
	writeMap(&text, setup)
	return []byte(text.String())
}

// writeRules writes the rules that a format has.
func writeRules(text *strings.Builder, setup game.Setup, format int) {
	text.WriteString("\n[rules]\n")
	for _, rule := range HouseRules(setup) {
		if rule.format(setup) <= format {
			rule.write(text, "")
		}
	}
}

// mentionLaterRules writes the rest as comments, for a person to find and an earlier release to pass over.
func mentionLaterRules(text *strings.Builder, setup game.Setup, format int) {
	for _, rule := range HouseRules(setup) {
		if rule.format(setup) > format {
			rule.write(text, "# ")
		}
	}
}

func (r HouseRule) write(text *strings.Builder, prefix string) {
	fmt.Fprintf(text, "%-31s # %s\n", prefix+r.Key+" = "+r.Value, r.About)
}

func (r HouseRule) format(setup game.Setup) int {
	fields := reflect.VisibleFields(part(setup, "Rules").Type())
	return cameWith(fields[slices.IndexFunc(fields, func(field reflect.StructField) bool { return field.Tag.Get("toml") == r.Key })])
}

// Set overrides one house rule, given as KEY=VALUE. A word needs no quotes.
func (r *Record) Set(assignment string) error {
	key, value, found := strings.Cut(assignment, "=")
	if !found || strings.ContainsAny(assignment, "\r\n") {
		return fmt.Errorf("%q is not KEY=VALUE", assignment)
	}
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	isBool := strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
	if value == "" || (!strings.ContainsAny(value[:1], `"'[{+-0123456789`) && !isBool) {
		value = strconv.Quote(value)
	}
	var typed Record // it has no path, as the fault is not the file's
	doc, err := tomlfile.Parse("[rules]\n" + strconv.Quote(key) + " = " + value)
	if err != nil {
		return fmt.Errorf("%.40s: %w", key, typed.inFile(err))
	}
	if err := doc.Decode(r.Setup); err != nil {
		return typed.inFile(err)
	}
	if lineOf := r.lineOf; lineOf != nil {
		r.lineOf = func(faulty string, line int) int {
			if faulty == "rules."+key {
				return 0
			}
			return lineOf(faulty, line)
		}
	}
	return typed.inFile(doc.CheckKeys(nil, r.Setup))
}

// part returns a setup's Rules or Start, whose types differ from game to game.
func part(setup game.Setup, name string) reflect.Value {
	return reflect.ValueOf(setup).Elem().FieldByName(name)
}

// ReadMap loads a file that holds only a Magajaja map, and refuses one that
// no house rules can play. Its errors are *Error.
func ReadMap(path string) (*magajaja.Map, error) {
	var file mapFile
	if err := ReadInto(path, &file); err != nil {
		return nil, err
	}
	return &file.Map, nil
}

// mapFile has at its top the keys that other files have under [map].
type mapFile struct {
	magajaja.Map
}

func (f *mapFile) Check() error {
	_, err := f.Island()
	if fault, ok := errors.AsType[*game.SetupError](err); ok {
		fault.Key = strings.TrimPrefix(fault.Key, "map.")
	}
	return err
}

// writeMap writes a setup's own map, if it has one.
func writeMap(text *strings.Builder, setup game.Setup) {
	own, ok := setup.(*magajaja.Setup)
	if !ok || own.Map == nil {
		return
	}
	island := own.Map
	text.WriteString("\n[map]\nspaces = [\n")
	for _, space := range island.Spaces {
		fmt.Fprintf(text, "  %s,\n", tomlfile.Inline(reflect.ValueOf(space)))
	}
	text.WriteString("]\n")
	tomlfile.WriteTable(text, "map.paths", reflect.ValueOf(island.Paths))
	if island.Cards != nil {
		tomlfile.WriteTable(text, "map.cards", reflect.ValueOf(*island.Cards))
	}
	if island.Tasks != nil {
		tomlfile.WriteTable(text, "map.tasks", reflect.ValueOf(*island.Tasks))
	}
}
