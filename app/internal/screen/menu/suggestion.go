package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/preset"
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

// suggestAfter offers what to try after winning with a setup, or is zero.
func (l *Lobby) suggestAfter(won edition.Edition, setup game.Setup) widgets.Button {
	wanted := won.Next(setup)
	of, err := l.editions.Of(wanted.Game)
	if err != nil {
		return widgets.Button{}
	}
	next := suggest(of, wanted.Preset)
	icon, title := next.titled(l.Settings.Words)
	return widgets.Button{Name: "next step", Icon: icon, Text: l.Say("ui.button.next_step", words.Text("Game", title)), Press: l.leavingAll(func() {
		offer := newGameScreen(l, of)
		offer.use(next.preset)
		l.Home()
		l.Screens.Push(offer)
	})}
}
