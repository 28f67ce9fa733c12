package menu

import (
	"cmp"
	"errors"
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
)

// library is one game's named house rules and setups.
type library struct {
	*screen.Shell
	game edition.Edition
}

// rulesInForce is the house rules that the game was last started with.
func (l library) rulesInForce() game.Setup {
	if last := l.Store.LastChoices(l.game.Kind()); last != nil {
		return record.RulesOnly(last.Setup)
	}
	return record.NewSetup(l.game.Kind())
}

// choosePreset offers the named house rules, the family's first.
func (l library) choosePreset(use func(preset.Preset)) {
	files, w, kind := l.Store, l.Settings.Words, l.game.Kind()
	l.Screens.Push(&shelf{
		Shell: l.Shell, heading: w.Say("ui.house.named"),
		list: func(added record.Name) (makers []func() item) {
			own, faults := files.Presets(kind)
			toFront(own, func(named preset.Preset) bool { return named.Name == added })
			for _, named := range slices.Concat(own, preset.BuiltIn(l.game)) {
				makers = append(makers, func() item {
					shown := l.keptItem(w, record.Name(named.Title(w)), named.Path, named.Marshal(), func() { use(named) })
					shown.detail, shown.picture = cmp.Or(guide.ChangedRules(l.game, w, named.Rules), w.Say("ui.house.printed")), guide.Picture(assets.Picture(cmp.Or(named.Icon, "ui-home")))
					return shown
				})
			}
			return append(makers, l.unreadables(w, faults)...)
		},
		importFile: func(path string, done addedFunc) {
			switch named, err := preset.Read(path); {
			case err != nil:
				done("", err)
			case named.Rules.Kind() != kind:
				done("", errors.New(w.Say("ui.house.misfit", words.Thing("Game", words.Game(named.Rules.Kind())))))
			default:
				l.shelvePreset(named, done)
			}
		},
	})
}

func (l library) shelvePreset(named preset.Preset, done addedFunc) {
	l.Dialogs.Replacing(l.Store.HasPreset(named), string(named.Name), func() { done(named.Name, l.Store.KeepPreset(named)) })
}
