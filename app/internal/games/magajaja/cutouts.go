package magajaja

import (
	"cmp"
	"slices"

	"github.com/BurntSushi/toml"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// Cutouts sizes the tokens and the eggs to the spaces, which on a family's own map may be smaller.
func (room) Cutouts(setup game.Setup, _ sheet.Options) sheet.Parts {
	s := setupOf(setup)
	island, _ := s.Map.Island() // the sheet has checked it
	nest := paperChart(island).nest
	cards, tasks := decksOf(s.Map)
	return sheet.Parts{
		Board: sheet.Board{Size: paperIslandSize, Draw: func(p *sheet.Page, at widgets.Rect) { drawPaperIsland(p, island, at) }},
		Batches: []sheet.Batch{
			paperCards(cards), paperTasks(tasks), paperTokens(nest * 1.28), sheet.Eggs(darkEgg, nest*0.92, foldedEggs(s.Rules.Eggs)),
		},
		Tips: []sheet.Tip{{Look: eggLook(magajaja.Red), Says: words.Key("magajaja.cutouts.glow." + s.Rules.Eggs)}},
	}
}

// decksOf reads the decks of a map, which may leave either to be ours.
func decksOf(own *magajaja.Map) (*magajaja.MapCards, []magajaja.Task) {
	var ours magajaja.Map
	_ = toml.Unmarshal(magajaja.IslandFile(), &ours) // the rules read the same file
	own = cmp.Or(own, &ours)
	return cmp.Or(own.Cards, ours.Cards), cmp.Or(own.Tasks, ours.Tasks).Pairs
}

func paperCards(counts *magajaja.MapCards) sheet.Batch {
	var faces []sheet.Drawing
	for i, count := range []*int{counts.Velociraptor, counts.Eoraptor, counts.Mosasaurus, counts.Pterodactyl} {
		face := func(p *sheet.Page, at widgets.Rect) { drawPaperCard(p, magajaja.Cards()[i], at) }
		faces = append(faces, slices.Repeat([]sheet.Drawing{face}, *count)...)
	}
	size := widgets.Point{X: sheet.KitWidth / 7.0, Y: sheet.KitHeight / 6.0} // our deck fills one page
	return sheet.Cards("magajaja.cutouts.cards", movementCard(magajaja.Velociraptor), size, faces)
}

func drawPaperCard(p *sheet.Page, kind magajaja.Card, at widgets.Rect) {
	card := movementCard(kind)
	at = at.Inset(5)
	p.Label(cardNoun(kind), 8.5, at.CutTop(12))
	p.Picture(card.Face, at.CutTop(at.W-10))
	at.CutTop(2)
	travelled, width := []widgets.Way{card.Way}, float32(15)
	if card.Way == widgets.AnyWay {
		travelled, width = []widgets.Way{widgets.Cobbles, widgets.Ravine, widgets.River}, 7.5
	}
	for i, lane := range at.Cells(1, len(travelled), 0.6) {
		p.Box(widgets.Box{Fill: pathBeds[travelled[i]], Radius: 6}, lane)
		p.Way(travelled[i], lane.At(0.07, 0.5), lane.At(0.93, 0.5), width)
	}
}

func paperTasks(tasks []magajaja.Task) sheet.Batch {
	var faces []sheet.Drawing
	for _, land := range magajaja.Homelands() {
		for _, wants := range tasks {
			faces = append(faces, func(p *sheet.Page, at widgets.Rect) { drawPaperTask(p, land, wants, at) })
		}
	}
	sample := taskCard(magajaja.Forest, tasks[0])
	return sheet.Cards("magajaja.cutouts.tasks", sample, widgets.Point{X: sheet.KitWidth / 6, Y: 80}, faces)
}

func drawPaperTask(p *sheet.Page, land magajaja.Homeland, wants magajaja.Task, at widgets.Rect) {
	at = at.Inset(3.5)
	heading := at.CutTop(25)
	p.Box(widgets.Box{Fill: sheet.Pale(liveries[land].colour), Radius: widgets.Round}, heading)
	p.Picture(landPicture(land), heading.CutLeft(heading.H))
	p.Label(landNoun(land), 9, heading.Inset(3))
	at.CutTop(2)
	for i, cell := range at.Cells(len(wants), 1, 0) {
		drawNamedEgg(p, wants[i], cell)
	}
	p.Write("/", sheet.Style{Size: 12, Centred: true}, at.Moved(0, -4))
}

// drawNamedEgg names the colour, which a copy loses.
func drawNamedEgg(p *sheet.Page, colour magajaja.Colour, at widgets.Rect) {
	p.Label(colourNoun(colour), 7, at.CutBottom(9))
	p.Put(eggLook(colour), at)
}

func paperTokens(width float32) sheet.Batch {
	var faces []sheet.Drawing
	for _, land := range magajaja.Homelands() {
		faces = append(faces, func(p *sheet.Page, at widgets.Rect) {
			p.Box(widgets.Box{Fill: sheet.Pale(liveries[land].colour), Radius: widgets.Round}, at)
			p.Put(tokenLook(land), at.Scaled(0.84))
		})
	}
	return sheet.Counters("magajaja.cutouts.tokens", tokenLook(magajaja.Oasis), width, faces)
}

// foldedEggs all have the one top.
func foldedEggs(secrecy magajaja.Secrecy) (eggs []sheet.Secret) {
	for i, colour := range magajaja.Colours() {
		egg := sheet.Secret{Top: drawEggTop, Under: func(p *sheet.Page, at widgets.Rect) { drawNamedEgg(p, colour, at.Scaled(0.9)) }}
		if secrecy == magajaja.EggsByHomeland {
			egg = sheet.Secret{Top: drawExpertEggTop, Under: func(p *sheet.Page, at widgets.Rect) { drawExpertGlows(p, i, at) }}
		}
		eggs = append(eggs, egg)
	}
	return eggs
}

func drawEggTop(p *sheet.Page, at widgets.Rect) {
	p.Weave(theme.Purple.Colour, at)
	p.Put(darkEgg, at.Scaled(0.86))
}

// drawExpertEggTop gives each homeland a corner to lift.
func drawExpertEggTop(p *sheet.Page, at widgets.Rect) {
	p.Box(widgets.Box{Fill: sheet.Pale(theme.Purple.Colour)}, at)
	p.Put(darkEgg, at.Scaled(0.56))
	for i, corner := range at.Scaled(0.92).Cells(2, 2, at.W*0.28) {
		p.Picture(landPicture(magajaja.Homelands()[i]), corner)
	}
}

// expertGlows is a Latin square, by egg and homeland, so that each token can see each colour.
var expertGlows = [4][4]int{{0, 2, 3, 1}, {1, 0, 2, 3}, {2, 3, 1, 0}, {3, 1, 0, 2}}

// drawExpertGlows swaps left and right, as folding does, so that each colour ends up under its homeland.
func drawExpertGlows(p *sheet.Page, egg int, at widgets.Rect) {
	corners := at.Scaled(0.94).Cells(2, 2, at.W*0.14)
	for land, corner := range []widgets.Rect{corners[1], corners[0], corners[3], corners[2]} {
		p.Put(eggLook(magajaja.Colours()[expertGlows[egg][land]]), corner)
	}
}
