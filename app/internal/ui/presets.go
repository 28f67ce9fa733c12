package ui

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
)

// The presets that the screens know by name.
const (
	printed    record.Name = "Printed"
	littleOnes record.Name = "Little ones"
	duel       record.Name = "Duel"
	barrage    record.Name = "Barrage"
)

var presetIcons = map[record.Name]assets.Picture{
	printed: "ui-rules", littleOnes: "egg-stolen", "Quick": "velociraptor", "Expert": "egg-legendary",
	duel: "rank-spy", barrage: "rank-bomb", "Tournament": "trophy",
}

// littleHelp is the help that goes with the Little ones preset.
var littleHelp = map[game.Kind]record.Help{game.Quest: record.LastThree, game.Triumph: record.AllSeen}

// builtInPresets reads the presets when they are first wanted, and only once.
var builtInPresets = sync.OnceValue(func() map[game.Kind][]preset.Preset {
	presets := map[game.Kind][]preset.Preset{}
	for _, kind := range game.Kinds() {
		presets[kind] = preset.BuiltIn(kind)
	}
	return presets
})

func builtIn(kind game.Kind, name record.Name) preset.Preset {
	presets := builtInPresets()[kind]
	return presets[slices.IndexFunc(presets, func(p preset.Preset) bool { return p.Name == name })]
}

// setBySeats reports whether a house rule is set by the seats, and not by a preset.
func setBySeats(rule record.HouseRule) bool { return rule.Key == "first" || rule.Key == "players" }

func sameRules(one, other game.Setup) bool {
	return slices.Equal(slices.DeleteFunc(record.HouseRules(one), setBySeats), slices.DeleteFunc(record.HouseRules(other), setBySeats))
}

// mustSet is for rules that the program itself has written.
func mustSet(file *record.Record, assignment string) {
	if err := file.Set(assignment); err != nil {
		panic(err)
	}
}

func changedRules(w words.Language, setup game.Setup) string {
	return strings.Join(guide.ChangedRules(w, setup), " ")
}

// choosePreset offers the named house rules, the family's first.
func (a *App) choosePreset(kind game.Kind, use func(preset.Preset)) {
	files, w := a.config.Store, a.settings.Words
	a.push(&shelf{
		app: a, heading: w.Say("ui.house.named"),
		list: func(added record.Name) (makers []func() item) {
			own, faults := files.Presets(kind)
			toFront(own, func(named preset.Preset) bool { return named.Name == added })
			for _, named := range slices.Concat(own, builtInPresets()[kind]) {
				makers = append(makers, func() item {
					shown := a.keptItem(w, record.Name(named.Title(w)), named.Path, named.Marshal(), func() { use(named) })
					shown.detail, shown.picture = cmp.Or(changedRules(w, named.Rules), w.Say("ui.house.printed")), pictured("ui-home")
					if named.Path == "" {
						shown.picture = pictured(presetIcons[named.Name])
					}
					return shown
				})
			}
			return append(makers, a.unreadables(w, faults)...)
		},
		importFile: func(path string, done addedFunc) {
			switch named, err := preset.Read(path); {
			case err != nil:
				done("", err)
			case named.Rules.Kind() != kind:
				done("", errors.New(w.Say("ui.house.misfit", words.Thing("Game", words.Game(named.Rules.Kind())))))
			default:
				a.shelvePreset(named, done)
			}
		},
	})
}

func (a *App) shelvePreset(named preset.Preset, done addedFunc) {
	a.replacing(a.config.Store.HasPreset(named), string(named.Name), func() { done(named.Name, a.config.Store.KeepPreset(named)) })
}
