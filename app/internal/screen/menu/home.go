package menu

import (
	"strconv"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// home offers the games, and the latest that are unfinished.
type home struct {
	screen.Plain
	*Lobby
	waiting []savedGame
}

// savedGame is what anyone may know of a save.
type savedGame struct {
	store.Entry
	box     edition.Box
	title   string
	players []seating.Player
}

const waitingShown = 3

// Enter reads the saves off the UI goroutine: the disk may be slow.
func (h *home) Enter() {
	files, w := h.Store, h.Settings.Words
	var waiting []savedGame
	h.Stage.Background(func() {
		for _, saved := range files.Waiting(waitingShown) {
			if of, err := h.editions.Of(saved.File.Setup.Kind()); err == nil {
				waiting = append(waiting, savedGame{saved.Entry, of.Box(), titleOf(w, saved.File), seating.Players(of, w, saved.File)})
			}
		}
	}, func() { h.waiting = waiting })
}

func (h *home) Draw(f *widgets.Frame) {
	f.Scenery("scene-home", nil, widgets.Rect{})
	f.Guide = h.Settings.Hand
	body := f.Bounds.Centre().Around(min(f.Bounds.W-40, 1180), 740)
	title := body.CutTop(160)
	f.Put(widgets.Label{Text: "Dino Table", Size: 84, Colour: theme.White, Edged: true}, title.Centre().Around(540, 130))
	f.Put(guide.Picture("pterodactyl"), title.Centre().Around(100, 100).Moved(-290, 26))
	f.Put(widgets.Picture{Name: "brontosaurus", Mirror: true}, title.Centre().Around(100, 100).Moved(290, 30))

	for i, at := range body.CutTop(388).Row(len(h.editions), 262, 16) {
		h.drawTile(f, i, at)
	}
	body.CutTop(16)
	if len(h.waiting) > 0 {
		f.Put(widgets.Label{Text: h.Say("ui.home.continue"), Size: 32, Colour: theme.White, Edged: true}, body.CutTop(48).Centre().Around(300, 48))
		for i, at := range body.CutTop(116).Row(len(h.waiting), 350, 14) {
			h.drawWaiting(f, i, at)
		}
	}
	corners := widgets.Rect{X: 8, Y: 8, W: f.Bounds.W - 16, H: 72}
	f.Button(widgets.Button{Name: "saved games", Icon: "ui-shelf", Text: h.Say("ui.home.saved"), Press: h.openSaves}, corners.CutLeft(80))
	corners.CutLeft(6)
	f.Button(widgets.Button{Name: "setups", Icon: "rank-flag", Text: h.Say("ui.home.setups"), Press: h.chooseSetupToEdit}, corners.CutLeft(80))
	f.Button(widgets.Button{Name: "settings", Icon: "ui-settings", Text: h.Say("ui.home.settings"), Press: h.openSettings}, corners.CutRight(84))
	corners.CutRight(6)
	f.Button(widgets.Button{Name: "learn", Icon: "ui-rules", Text: h.Say("ui.home.learn"), Press: func() { h.Screens.Push(&learn{Lobby: h.Lobby}) }}, corners.CutRight(80))
}

func (h *home) drawTile(f *widgets.Frame, index int, area widgets.Rect) {
	of := h.editions[index]
	kind, offered, name := of.Kind(), of.Box(), widgets.SpotName(of.Kind())
	f.Add(widgets.Spot{
		Name: name, Area: area, Wanted: index == 0 && len(h.waiting) == 0,
		Press: func() { h.Screens.Push(newGameScreen(h.Lobby, of)) },
	})
	at := f.Lifted(name, area)
	f.Panel(at)
	inner := at.Inset(12)
	picture := inner.CutTop(264)
	f.Put(widgets.Box{Fill: offered.Colour, Radius: 14}, picture)
	picture = picture.Fit(1, 1.08)
	for _, motif := range offered.Lid {
		share, unit := widgets.Point{X: motif.X, Y: motif.Y}.Around(motif.Size, motif.Size), picture.W
		f.Put(motif.Look, widgets.Rect{X: picture.X + share.X*unit, Y: picture.Y + share.Y*unit, W: share.W * unit, H: share.H * unit})
	}
	f.Text(h.Settings.Words.Name(words.Game(kind)), 38, inner.CutTop(58))
	f.Text(h.Say(words.Key("ui.home.about."+kind)), 19, inner.CutTop(28))
	f.Put(widgets.Badge{Text: offered.Age, Fill: theme.White, Ink: theme.Outline}, at.At(0, 0).Around(56, 38).Moved(26, 10))
}

func (h *home) drawWaiting(f *widgets.Frame, index int, area widgets.Rect) {
	saved, name := h.waiting[index], widgets.SpotName("continue "+strconv.Itoa(index+1))
	f.Add(widgets.Spot{Name: name, Area: area, Wanted: index == 0, Press: func() { h.Open(saved.Path) }})
	at := f.Lifted(name, area)
	f.Panel(at)
	inner := at.Inset(12).Moved(0, -2)
	icon := inner.CutLeft(inner.H)
	f.Put(widgets.Box{Fill: saved.box.Colour, Radius: 12}, icon)
	f.Put(guide.Picture(saved.box.Icon), icon.Inset(5))
	play := inner.CutRight(52).Fit(1, 1)
	f.Put(widgets.Slab{Fill: theme.Leaf, Radius: widgets.Round}, play)
	f.Put(guide.Picture("ui-play"), play.Scaled(0.56).Moved(2, -2))
	inner.CutLeft(10)
	f.Prose(saved.title, 23, inner.CutTop(30))
	f.Prose(dayOf(h.Settings.Words, saved.Modified, h.Now()), 15, inner.CutBottom(22))
	for _, player := range saved.players {
		f.Put(player.Portrait(), inner.CutLeft(36).Fit(1, 1))
	}
}
