package menu

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// journeyMap is one player's way through a game's stops. She may play any that she has won, and the next.
type journeyMap struct {
	*Lobby
	game      edition.Edition
	stops     []journey.Stop
	traveller *family.Player
	chosen    int
	entered   time.Duration
}

func (l *Lobby) showJourney(of edition.Edition, traveller *family.Player) {
	l.Screens.Push(&journeyMap{Lobby: l, game: of, stops: journey.Of(of), traveller: traveller})
}

// beginStop starts a try at a stop, which her file ties to its save.
func (l *Lobby) beginStop(of edition.Edition, stop journey.Stop, traveller *family.Player) {
	file := stop.Game(l.NewSeed(), traveller.Seat(of.Kind()))
	file.Title = record.Name(stop.Title(l.Settings.Words))
	l.setUp(beginning{game: of, file: file, staged: stop.Staged(), ready: func(file *record.Record) {
		id := family.GameIDOf(file)
		l.household.Change(traveller, func(p *family.Player) { p.Playing(of.Kind()).Try(stop.Name, id) })
	}})
}

func (j *journeyMap) won(stop int) bool {
	return slices.Contains(j.traveller.In(j.game.Kind()).Stops, j.stops[stop].Name)
}

// reached is the first stop that she has yet to win, or else the last.
func (j *journeyMap) reached() (stop int) {
	for stop < len(j.stops)-1 && j.won(stop) {
		stop++
	}
	return stop
}

func (j *journeyMap) open(stop int) bool { return stop <= j.reached() || j.won(stop) }

func (j *journeyMap) Enter() {
	j.entered = j.Stage.Now()
	j.choose(j.reached())
}

func (j *journeyMap) Leave() { j.Announcer.Hush() }

func (j *journeyMap) choose(stop int) {
	j.chosen = stop
	j.Announcer.Say(screen.Spoken(j.stops[stop].Title(j.Settings.Words), j.idea()))
}

func (j *journeyMap) changeTraveller() {
	j.people().ChooseMember(j.traveller.Face, func(member *family.Player) {
		j.traveller = member
		j.Enter()
	})
}

func (j *journeyMap) idea() string {
	if !j.open(j.chosen) {
		return j.Say("journey.closed")
	}
	return j.stops[j.chosen].Idea(j.Settings.Words)
}

func (j *journeyMap) Draw(f *widgets.Frame) {
	body := f.Bounds.Inset(12)
	body = body.Centre().Around(min(body.W, 1180), body.H)
	foot := body.CutBottom(screen.ByShape[float32](f, 140, 280))
	body.CutTop(screen.ByShape[float32](f, 110, 130))
	way := layOutTrail(body, len(j.stops), screen.ByShape(f, 5, 3))
	f.Scenery(j.game.Box().Map, way.look(), widgets.Rect{W: f.Bounds.W, H: f.Bounds.H})
	f.Guide = j.Settings.Hand
	for stop, at := range way {
		j.drawStop(f, stop, at)
	}
	j.drawTraveller(f, way)
	j.drawFoot(f, foot)
	title := f.Bar([]widgets.Button{screen.BackButton(j.Settings.Words, j.Screens.Pop)}, []widgets.Button{{
		Name: "traveller", Icon: seating.Animal(j.traveller.Face), Says: j.Say("family.choose"),
		Press: j.changeTraveller,
	}})
	heading := j.Say("journey.heading", words.Thing("Game", words.Game(j.game.Kind())))
	f.Put(widgets.Label{Text: heading, Size: screen.ByShape[float32](f, 44, 34), Colour: theme.White, Edged: true}, title)
}

func (j *journeyMap) drawStop(f *widgets.Frame, stop int, at widgets.Rect) {
	name := widgets.SpotName(fmt.Sprint("stop ", stop+1))
	f.Add(widgets.Spot{Name: name, Says: j.stops[stop].Title(j.Settings.Words), Area: at, Press: j.Click(func() { j.choose(stop) })})
	if at = f.Lifted(name, at); stop == j.chosen {
		f.Put(table.Sun, at.Scaled(1.28))
	}
	icon, picture, corner := guide.Picture(j.stops[stop].Icon()), at.Scaled(0.68).Moved(0, -3), at.At(0.86, 0.82).Around(at.W*0.42, at.W*0.42)
	if !j.open(stop) {
		f.Put(widgets.Slab{Fill: theme.Mix(theme.Cream, theme.Outline, 0.22), Radius: widgets.Round}, at.Scaled(0.86))
		f.Warp(icon, picture.Size(), picture.Scaled(0.86), 0.4)
		f.Put(guide.Picture("ui-lock"), corner.Scaled(0.8))
		return
	}
	f.Put(widgets.Slab{Fill: theme.Cream, Radius: widgets.Round}, at)
	if f.Put(icon, picture); j.won(stop) {
		f.Put(guide.Picture("ui-star"), corner)
	}
}

// drawTraveller has her hop along from the stop before.
func (j *journeyMap) drawTraveller(f *widgets.Frame, way trail) {
	const hopTakes = 1100 * time.Millisecond
	over := func(stop int) widgets.Rect {
		return way[stop].At(0.5, -0.16).Around(way[stop].W*0.62, way[stop].W*0.62)
	}
	at := widgets.Hop(over(max(0, j.reached()-1)), over(j.reached()), 70, f.Progress(j.entered, hopTakes))
	f.Warp(widgets.Avatar{Face: seating.Animal(j.traveller.Face).In(assets.Cheer), Ring: theme.White}, over(0).Size(), at, 1)
}

func (j *journeyMap) drawFoot(f *widgets.Frame, foot widgets.Rect) {
	stop := j.stops[j.chosen]
	button := screen.CutAside(f, &foot, 210)
	f.Button(widgets.Button{
		Name: "go", Icon: "ui-play", Text: j.Say("ui.button.play"), Says: j.Say("name.new.play"), Tone: widgets.Onward, Wanted: true,
		Press: screen.PressIf(j.open(j.chosen), func() { j.beginStop(j.game, stop, j.traveller) }),
	}, button)
	f.Panel(foot)
	f.Add(widgets.Spot{Name: "repeat", Area: foot, Key: fyne.KeyR, Unseen: true, Press: func() { j.choose(j.chosen) }})
	inner := foot.Inset(12).Moved(0, -2)
	f.Put(guide.Picture(stop.Icon()), inner.CutLeft(min(inner.H, 108)).Fit(1, 1))
	inner.CutLeft(14)
	f.Prose(stop.Title(j.Settings.Words), 30, inner.CutTop(42))
	f.Prose(j.idea(), 22, inner)
}
