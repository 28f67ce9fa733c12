package menu

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/formation"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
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
					shown.detail, shown.picture = aboutRules(l.game, w, named.Rules), guide.Picture(assets.Picture(cmp.Or(named.Icon, "ui-home")))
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

// reportKept tells the user whether something was kept, and calls back if it was.
func (l library) reportKept(saved, unsaved words.Key, kept func()) addedFunc {
	return func(name record.Name, err error) {
		if err != nil {
			l.Dialogs.TellWhy(unsaved, err)
			return
		}
		kept()
		l.Dialogs.Reassure(l.Say(saved, words.Text("Name", string(name))))
	}
}

// setups is one game's named setups, as one player has them: her own, and the whole family's.
type setups struct {
	library
	files   *store.Store // which a phone's shell lacks
	formats formation.Library
	owner   family.ID
}

// keepFormation asks for a name, and saves a side's layout under it.
func (l setups) keepFormation(layout formation.Formation, kept func()) {
	l.AsAdult(func() {
		screen.AskText(l.Shell, l.Say("ui.setups.name"), "", func(name record.Name) {
			layout.Name = name
			l.shelveFormation(layout, l.reportKept("ui.setups.saved", "ui.setups.unsaved", kept))
		})
	})
}

func (l setups) shelveFormation(named formation.Formation, done addedFunc) {
	l.Dialogs.Replacing(l.Store.HasFormation(l.formats, l.owner, named), string(named.Name), func() { done(named.Name, l.Store.KeepFormation(l.formats, l.owner, named)) })
}

// chooseFormation offers the named setups that fit the rules: her own, then the family's, then ours.
func (l setups) chooseFormation(rules game.Setup, overheard bool, preview func(formation.Formation) widgets.Look, use func(formation.Formation)) {
	files, w := l.files, l.Settings.Words
	offered := &shelf{
		Shell: l.Shell, heading: l.Say("ui.setups.heading"), empty: l.Say("ui.setups.empty"), overheard: overheard,
		list: func(added record.Name) (makers []func() item) {
			var own []formation.Formation
			var faults []error
			for _, owner := range slices.Compact([]family.ID{l.owner, family.Everyone}) {
				kept, unread := files.Formations(l.formats, owner, rules.Kind())
				own, faults = append(own, kept...), append(faults, unread...)
			}
			toFront(own, func(named formation.Formation) bool { return named.Name == added })
			for _, named := range slices.Concat(own, l.formats.BuiltIn(rules.Kind())) {
				if named.Misfit(rules) == nil {
					makers = append(makers, func() item {
						named := named.In(w)
						shown := l.keptItem(w, named.Name, named.Path, named.Marshal(), func() { use(named) })
						shown.detail, shown.picture = named.About, preview(named)
						return shown
					})
				}
			}
			if !l.ReachesFiles() { // a fault names its file
				return makers
			}
			return append(makers, l.unreadables(w, faults)...)
		},
		importFile: func(path string, done addedFunc) {
			named, err := l.formats.Read(path)
			if err = cmp.Or(err, misfit(named, rules)); err != nil {
				done("", err)
				return
			}
			l.shelveFormation(named, done)
		},
	}
	if l.formats.Pastes(rules.Kind()) {
		offered.paste = func(done addedFunc) { l.pasteFormation(rules, done) }
	}
	l.Screens.Push(offered)
}

func misfit(named formation.Formation, rules game.Setup) error {
	if named.Misfit(rules) != nil {
		return words.Problem("ui.setups.misfit")
	}
	return nil
}

// pasteFormation reads an army from the clipboard, and asks what to call it.
func (l setups) pasteFormation(rules game.Setup, done addedFunc) {
	text := l.Desktop.Pasted()
	if strings.TrimSpace(text) == "" {
		l.Dialogs.Notify("ui-import", l.Say("ui.setups.nothing_copied"))
		return
	}
	named, err := l.formats.Parse("", []byte(text))
	if err = cmp.Or(err, misfit(named, rules)); err != nil {
		done("", err)
		return
	}
	screen.AskText(l.Shell, l.Say("ui.setups.name"), named.Name, func(name record.Name) {
		named.Name = name
		l.shelveFormation(named, done)
	})
}

// keptItem is a named setup or set of house rules. Only the family's own have a path.
func (l library) keptItem(w words.Language, name record.Name, path string, text []byte, use func()) item {
	shown := item{
		title: string(name), useText: w.Say("ui.button.use"), fileName: string(name) + ".toml",
		use:      func() { l.Screens.Pop(); use() },
		contents: screen.Bytes(text),
	}
	if path != "" {
		shown.fileName = filepath.Base(path) // the name itself may not suit a file
		shown.remove = func() (func() error, error) { return l.Store.Discard(path) }
	}
	return shown
}

func (l library) unreadables(w words.Language, faults []error) (makers []func() item) {
	for _, fault := range faults {
		makers = append(makers, func() item { return unreadable(l.Shell, w, fault) })
	}
	return makers
}
