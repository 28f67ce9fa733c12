package menu

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawKin offers the games that share a tile, in the room that the bar's buttons leave.
func (n *newGame) drawKin(f *widgets.Frame, kin edition.List) {
	const gap, told, roomForNames = 6, 390, 900
	back, _ := f.Spot("back")
	end, found := f.Spot("phones")
	if !found {
		end, _ = f.Spot("rules")
	}
	strip := widgets.Rect{X: back.Area.X + back.Area.W + 2*gap, Y: end.Area.Y, H: end.Area.H}
	strip.W = end.Area.X - 2*gap - strip.X
	named := strip.W >= roomForNames
	width := (strip.W+gap)/float32(len(kin)) - gap
	if !f.Upright() {
		width = min(190, (strip.W-told)/float32(len(kin)-1)-gap)
		strip = strip.Centre().Around(told+(width+gap)*float32(len(kin)-1), strip.H)
	}
	for _, of := range kin {
		name, about := n.Settings.Words.Name(words.Game(of.Kind())), n.Say(words.Key("ui.home.about."+of.Kind()))
		chosen := of.Kind() == n.plan.game.Kind()
		tab := screen.Saying(n.Option(string(of.Kind()), of.Box().Icon, "", chosen, func() {
			if !chosen {
				*n = *newGameScreen(n.Lobby, of)
				n.Enter()
			}
		}), name, about)
		switch {
		case chosen && !f.Upright():
			drawChosenKin(f, tab, name, about, strip.CutLeft(told))
		case named:
			tab.Text = name
			fallthrough
		default:
			f.Button(tab, strip.CutLeft(width))
		}
		strip.CutLeft(gap)
	}
}

// drawChosenKin says under a game's name what it is, and so what it is after.
func drawChosenKin(f *widgets.Frame, tab widgets.Button, name, about string, at widgets.Rect) {
	icon := tab.Icon
	tab.Icon, tab.Text = "", " "
	f.Button(tab, at)
	inner := f.Lifted(tab.Name, at).Inset(6).Moved(0, -3)
	f.Put(widgets.Picture{Name: icon}, inner.CutLeft(inner.H+4).Fit(1, 1))
	f.Put(widgets.Label{Text: name, Size: 25, Colour: theme.Outline}, inner.CutTop(inner.H*0.56))
	f.Put(widgets.Label{Text: about, Size: 16, Colour: theme.Outline}, inner.Centre().Around(inner.W, inner.H+4))
}
