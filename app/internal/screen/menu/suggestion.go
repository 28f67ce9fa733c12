package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
	"dinotable/app/internal/screen/play"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// suggestion is a game under one of its presets.
type suggestion struct {
	game   edition.Edition
	preset preset.Preset
}

func suggest(of edition.Edition, name record.Name) suggestion {
	presets := preset.BuiltIn(of)
	return suggestion{of, presets[slices.IndexFunc(presets, func(p preset.Preset) bool { return p.Name == name })]}
}

// titled names the game, or else a preset that is not the printed rules.
func (s suggestion) titled(w words.Language) (assets.Picture, string) {
	if s.preset.Name == preset.Printed {
		return s.game.Box().Icon, w.Name(words.Game(s.game.Kind()))
	}
	return assets.Picture(s.preset.Icon), s.preset.Title(w)
}

// suggestAfter offers what to try after winning with a setup, or is nil.
func (l *Lobby) suggestAfter(won edition.Edition, setup game.Setup) func() widgets.Button {
	wanted := won.Next(setup)
	of, err := l.editions.Of(wanted.Game)
	if err != nil {
		return nil
	}
	next := suggest(of, wanted.Preset)
	return func() widgets.Button {
		icon, title := next.titled(l.Settings.Words)
		return widgets.Button{Name: "next step", Icon: icon, Text: l.Say("ui.button.next_step", words.Text("Game", title)), Tone: widgets.Inset, Press: l.leavingAll(func() {
			offer := newGameScreen(l, of)
			offer.plan.use(next.preset)
			l.Home()
			l.Screens.Push(offer)
		})}
	}
}

// chooseSetupToEdit opens the setup editor from the home screen.
func (l *Lobby) chooseSetupToEdit() {
	var buttons []widgets.Button
	for _, of := range l.editions {
		for _, name := range of.Box().Armies {
			army := suggest(of, name)
			_, spot := army.titled(words.English)
			icon, title := army.titled(l.Settings.Words)
			buttons = append(buttons, widgets.Button{Name: widgets.SpotName("edit " + spot), Icon: icon, Text: title, Tone: widgets.Inset, Press: func() {
				file := &record.Record{Setup: army.preset.Rules, Seed: l.NewSeed()}
				players := seating.Players(of, l.Settings.Words, file)
				arrangement := of.Arrange(edition.Arranging{File: file, Players: players, Numbering: l.Settings.Numbering})
				l.Screens.Show(play.NewSetupEditor(l.Shell, l.setupWays(of, file.Setup), arrangement, players))
			}})
		}
	}
	l.Dialogs.Offer("rank-flag", "ui.setups.which", buttons)
}
