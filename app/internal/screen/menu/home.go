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
	read    bool // the saves have been, so it is known how much of the meadow is free
	meadow  meadow
}

// savedGame is what anyone may know of a save.
type savedGame struct {
	store.Entry
	box     edition.Box
	title   string
	players []seating.Player
}

const waitingShown = 3

// The buttons take a corner each side of the title or, upright, two rows above it.
const cornerWidth, uprightButtons = 294, 126

// Enter reads the saves off the UI goroutine: the disk may be slow.
func (h *home) Enter() {
	h.presenting = false
	files, w := h.Store, h.Settings.Words
	var waiting []savedGame
	h.Stage.Background(func() {
		for _, saved := range files.Waiting(waitingShown) {
			if of, err := h.editions.Of(saved.File.Setup.Kind()); err == nil {
				waiting = append(waiting, savedGame{saved.Entry, of.Box(), titleOf(w, saved.File), seating.Players(of, w, saved.File)})
			}
		}
	}, func() { h.waiting, h.read = waiting, true })
}

// Draw gives the tiles one size with or without games to continue, so that they neither jump nor are painted twice.
func (h *home) Draw(f *widgets.Frame) {
	f.Scenery("scene-home", nil, widgets.Rect{})
	f.Guide = h.Settings.Hand
	body := f.Bounds.Inset(12)
	if f.Upright() {
		body.CutTop(uprightButtons)
	} else {
		body = body.Centre().Around(min(body.W-8, 1280), min(body.H, 820))
	}
	drawTitle(f, body.CutTop(screen.ByShape[float32](f, 116, 104)))
	grass := body.CutBottom(196)
	body.CutBottom(10)
	tiles := h.editions.Tiles()
	for i, at := range screen.Grid(body, len(tiles), screen.ByShape(f, len(tiles), 2), 16) {
		h.drawTile(f, tiles[i], i == 0, at)
	}
	if taken := h.drawWaiting(f, grass); h.read {
		h.meadow.draw(f, h.Shell, grass, taken)
	}
	h.drawCorners(f)
}

func drawTitle(f *widgets.Frame, at widgets.Rect) {
	size := screen.ByShape(f, min(84, (f.Bounds.W-2*cornerWidth-24)/5.7), 72)
	f.Put(widgets.Label{Text: "Dino Table", Size: size, Colour: theme.White, Edged: true}, at.At(0.5, 0.42).Around(size*5.7, size))
}

func (h *home) drawCorners(f *widgets.Frame) {
	buttons := []widgets.Button{
		{Name: "saved games", Icon: "ui-shelf", Text: h.Say("ui.home.saved"), Says: h.Say("ui.saves.heading"), Press: h.openSaves},
		{Name: "setups", Icon: "rank-flag", Text: h.Say("ui.home.setups"), Says: h.Say("name.home.setups"), Press: h.chooseSetupToEdit},
		{Name: "learn", Icon: "ui-rules", Text: h.Say("ui.home.learn"), Says: h.Say("name.home.learn"), Press: func() { h.Screens.Push(&learn{Lobby: h.Lobby}) }},
		{Name: "nest", Icon: "ui-nest", Text: h.Say("nest.button"), Says: h.Say("nest.button_says"), Press: h.collection().Visit},
		{Name: "family", Icon: "ui-family", Text: h.Say("family.heading"), Says: h.Say("family.button_says"), Press: h.people().ShowFamily},
		{Name: "settings", Icon: "ui-settings", Text: h.Say("ui.home.settings"), Press: h.openSettings},
	}
	corners := widgets.Rect{X: 8, Y: 8, W: f.Bounds.W - 16, H: 76}
	if f.Upright() {
		screen.DrawButtons(f, buttons, screen.Grid(widgets.Rect{X: 8, Y: 8, W: corners.W, H: uprightButtons}, len(buttons), 3, 6))
		return
	}
	screen.DrawButtons(f, buttons[:3], corners.CutLeft(cornerWidth).Cells(3, 1, 6))
	screen.DrawButtons(f, buttons[3:], corners.CutRight(cornerWidth).Cells(3, 1, 6))
}

func (h *home) drawTile(f *widgets.Frame, of edition.Edition, first bool, area widgets.Rect) {
	kind, offered, name := of.Kind(), of.Box(), widgets.SpotName(of.Kind())
	title, about := h.Settings.Words.Name(words.Game(kind)), h.Say(words.Key("ui.home.about."+kind))
	f.Add(widgets.Spot{
		Name: name, Says: screen.Spoken(title, about), Area: area, Wanted: first && len(h.waiting) == 0,
		Press: func() { h.Screens.Push(newGameScreen(h.Lobby, of)) },
	})
	at := f.Lifted(name, area)
	f.Panel(at)
	picture := at.Inset(12)
	picture.CutBottom(4)
	f.Text(about, 20, picture.CutBottom(28))
	f.Text(title, 38, picture.CutBottom(54))
	f.Put(widgets.Box{Fill: offered.Colour, Radius: 14}, picture)
	picture = picture.Fit(1, 1.08)
	for _, motif := range offered.Lid {
		share, unit := widgets.Point{X: motif.X, Y: motif.Y}.Around(motif.Size, motif.Size), picture.W
		f.Put(motif.Look, widgets.Rect{X: picture.X + share.X*unit, Y: picture.Y + share.Y*unit, W: share.W * unit, H: share.H * unit})
	}
	f.Put(widgets.Badge{Text: offered.Age, Fill: theme.White, Ink: theme.Outline}, at.At(0, 0).Around(56, 38).Moved(26, 10))
}

// drawWaiting offers the unfinished games in the middle of a strip, and returns what they take of it.
func (h *home) drawWaiting(f *widgets.Frame, strip widgets.Rect) (taken widgets.Rect) {
	if len(h.waiting) == 0 {
		return taken
	}
	const width, gap = 380, 12
	taken = strip.Centre().Around(min(strip.W, float32(len(h.waiting))*(width+gap)-gap), strip.H)
	f.Put(widgets.Label{Text: h.Say("ui.home.continue"), Size: 32, Colour: theme.White, Edged: true}, taken.CutTop(46).Centre().Around(300, 46))
	for i, at := range taken.Cells(len(h.waiting), 1, gap) {
		saved, name := h.waiting[i], widgets.SpotName("continue "+strconv.Itoa(i+1))
		day := dayOf(h.Settings.Words, saved.Modified, h.Now())
		f.Add(widgets.Spot{
			Name: name, Says: screen.Spoken(h.Say("name.home.continue", words.Text("Game", saved.title)), day),
			Area: at, Wanted: i == 0, Press: func() { h.Open(saved.Path) },
		})
		saved.draw(f, day, f.Lifted(name, at))
	}
	return taken
}

// draw leaves the day off a narrow card.
func (s savedGame) draw(f *widgets.Frame, day string, at widgets.Rect) {
	f.Panel(at)
	inner := at.Inset(12).Moved(0, -2)
	var icon, faces widgets.Rect
	if at.W < 300 {
		faces = inner.CutBottom(32)
		f.Text(s.title, 21, inner.CutBottom(30))
		icon = inner
	} else {
		icon = inner.CutLeft(inner.H)
		inner.CutLeft(18)
		f.Prose(s.title, 28, inner.CutTop(42))
		f.Prose(day, 18, inner.CutBottom(30))
		faces = inner.CutLeft(min(inner.W, inner.H*float32(len(s.players))))
	}
	f.Put(widgets.Box{Fill: s.box.Colour, Radius: 12}, icon)
	f.Put(guide.Picture(s.box.Icon), icon.Inset(4).Fit(1, 1))
	play := icon.At(1, 1).Around(44, 44).Moved(-14, -18)
	f.Put(widgets.Slab{Fill: theme.Leaf, Radius: widgets.Round}, play)
	f.Put(guide.Picture("ui-play"), play.Scaled(0.56).Moved(2, -2))
	for i, place := range faces.Row(len(s.players), faces.H, 2) {
		f.Put(s.players[i].Portrait(), place.Fit(1, 1))
	}
}
