package ui

import (
	"strconv"
	"time"

	"dinotable/app/internal/look"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// home offers the four games, and the latest that are unfinished.
type home struct {
	page
	app     *App
	waiting []savedGame
}

// savedGame is what anyone may know of a save.
type savedGame struct {
	store.Entry
	kind    game.Kind
	title   string
	players []seating.Player
}

const waitingShown = 3

// Enter reads the saves off the UI goroutine: the disk may be slow.
func (h *home) Enter() {
	files, w := h.app.config.Store, h.app.settings.Words
	var waiting []savedGame
	h.app.stage.Background(func() {
		for _, saved := range files.Waiting(waitingShown) {
			waiting = append(waiting, savedGame{saved.Entry, saved.File.Setup.Kind(), titleOf(w, saved.File), look.PlayersIn(w, saved.File)})
		}
	}, func() { h.waiting = waiting })
}

func (h *home) Draw(f *widgets.Frame) {
	f.Scenery("scene-home", nil, widgets.Rect{})
	f.Guide = h.app.settings.Hand
	body := f.Bounds.Centre().Around(min(f.Bounds.W-40, 1180), 740)
	title := body.CutTop(160)
	f.Put(widgets.Label{Text: "Dino Table", Size: 84, Colour: theme.White, Edged: true}, title.Centre().Around(540, 130))
	f.Put(pictured("pterodactyl"), title.Centre().Around(100, 100).Moved(-290, 26))
	f.Put(widgets.Picture{Name: "brontosaurus", Mirror: true}, title.Centre().Around(100, 100).Moved(290, 30))

	for i, at := range body.CutTop(388).Row(len(editions), 262, 16) {
		h.drawTile(f, game.Kinds()[i], at)
	}
	body.CutTop(16)
	if len(h.waiting) > 0 {
		f.Put(widgets.Label{Text: h.app.say("ui.home.continue"), Size: 32, Colour: theme.White, Edged: true}, body.CutTop(48).Centre().Around(300, 48))
		for i, at := range body.CutTop(116).Row(len(h.waiting), 350, 14) {
			h.drawWaiting(f, i, at)
		}
	}
	corners := widgets.Rect{X: 8, Y: 8, W: f.Bounds.W - 16, H: 72}
	f.Button(widgets.Button{Name: "saved games", Icon: "ui-shelf", Text: h.app.say("ui.home.saved"), Press: h.app.openSaves}, corners.CutLeft(80))
	corners.CutLeft(6)
	f.Button(widgets.Button{Name: "setups", Icon: "rank-flag", Text: h.app.say("ui.home.setups"), Press: h.app.chooseSetupToEdit}, corners.CutLeft(80))
	f.Button(widgets.Button{Name: "settings", Icon: "ui-settings", Text: h.app.say("ui.home.settings"), Press: h.app.openSettings}, corners.CutRight(84))
	corners.CutRight(6)
	f.Button(widgets.Button{Name: "learn", Icon: "ui-rules", Text: h.app.say("ui.home.learn"), Press: func() { h.app.push(&learn{app: h.app, kind: game.Quest}) }}, corners.CutRight(80))
}

func (h *home) drawTile(f *widgets.Frame, kind game.Kind, area widgets.Rect) {
	offered, name := editions[kind], widgets.SpotName(kind)
	f.Add(widgets.Spot{
		Name: name, Area: area, Wanted: kind == game.Quest && len(h.waiting) == 0,
		Press: func() { h.app.push(newGameScreen(h.app, kind)) },
	})
	at := f.Lifted(name, area)
	f.Panel(at)
	inner := at.Inset(12)
	picture := inner.CutTop(264)
	f.Put(widgets.Box{Fill: offered.colour, Radius: 14}, picture)
	picture = picture.Fit(1, 1.08)
	for _, part := range offered.tile {
		unit := picture.W
		f.Put(part.look, widgets.Rect{X: picture.X + part.at.X*unit, Y: picture.Y + part.at.Y*unit, W: part.at.W * unit, H: part.at.H * unit})
	}
	f.Text(h.app.settings.Words.Name(words.Game(kind)), 38, inner.CutTop(58))
	f.Text(h.app.say(words.Key("ui.home.about."+kind)), 19, inner.CutTop(28))
	f.Put(widgets.Badge{Text: offered.age, Fill: theme.White, Ink: theme.Outline}, at.At(0, 0).Around(56, 38).Moved(26, 10))
}

func (h *home) drawWaiting(f *widgets.Frame, index int, area widgets.Rect) {
	saved, name := h.waiting[index], widgets.SpotName("continue "+strconv.Itoa(index+1))
	f.Add(widgets.Spot{Name: name, Area: area, Wanted: index == 0, Press: func() { h.app.Open(saved.Path) }})
	at := f.Lifted(name, area)
	f.Panel(at)
	inner := at.Inset(12).Moved(0, -2)
	icon := inner.CutLeft(inner.H)
	f.Put(widgets.Box{Fill: editions[saved.kind].colour, Radius: 12}, icon)
	f.Put(pictured(editions[saved.kind].icon), icon.Inset(5))
	play := inner.CutRight(52).Fit(1, 1)
	f.Put(widgets.Slab{Fill: theme.Leaf, Radius: widgets.Round}, play)
	f.Put(pictured("ui-play"), play.Scaled(0.56).Moved(2, -2))
	inner.CutLeft(10)
	f.Prose(saved.title, 23, inner.CutTop(30))
	f.Prose(dayOf(h.app.settings.Words, saved.Modified, time.Now()), 15, inner.CutBottom(22))
	for _, player := range saved.players {
		f.Put(player.Portrait(), inner.CutLeft(36).Fit(1, 1))
	}
}
