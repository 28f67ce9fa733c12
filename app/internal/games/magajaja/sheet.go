package magajaja

import (
	"strconv"

	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "velociraptor", "egg-legendary" }

func (room) Kit(setup game.Setup, _ sheet.Options) sheet.Kit {
	kit := sheet.Kit{Laying: "sheet.rules.lay_island"}
	if setupOf(setup).Map != nil {
		kit.Own = []words.Key{"sheet.house.own_map"}
	}
	return kit
}

// Chart is nil: nobody fights.
func (room) Chart() func(*sheet.Page, game.Setup) { return nil }

// Grid is nil: nobody sets up an army.
func (room) Grid() func(*sheet.Page, []sheet.Supply) { return nil }

func (room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	const seatHeight, legendHeight, questionsHeight = 48, 26, 160
	i := printedIsland{viewOf(s.View), s}
	rows := (len(i.Hands) + 1) / 2
	seats := float32(rows*(seatHeight+4) - 4)
	area := p.Take(min(p.Free.H-seats-legendHeight-questionsHeight-24, 310))
	for n, at := range area.CutRight(62).Cells(1, 4, 4) {
		i.drawTask(p, magajaja.Homelands()[n], at)
	}
	area.CutRight(6)
	i.drawMap(p, area)
	printWays(p, p.Take(legendHeight))
	for seat, at := range p.Take(seats).Cells(2, rows, 4)[:len(i.Hands)] {
		i.drawSeat(p, game.Seat(seat), at)
	}
	return p.Free.Cells(2, 2, 6)
}

func (i printedIsland) drawMap(p *sheet.Page, area widgets.Rect) {
	p.Box(widgets.Box{Edge: sheet.Ink, Radius: 22, Line: 1.6}, area)
	const diameter = 106
	sites, span := i.Island.Sites(), extentOf(i.Island)
	middle := span.Centre()
	widest := area.W / (span.W + 2*diameter)
	scale := min(widest, area.H/(span.H+1.7*diameter), 0.4)
	across := min(widest, 1.7*scale) // a low frame stretches the island, so that its paths still show
	place := func(space int) widgets.Rect {
		site := sites[space]
		return area.Centre().Around(diameter*scale, diameter*scale).Moved((float32(site.X)-middle.X)*across, (float32(site.Y)-middle.Y)*scale)
	}
	for _, path := range mapOf(i.Island).Paths {
		p.Way(path.Way, place(path.From).Centre(), place(path.To).Centre(), 24*scale)
	}
	for space, site := range sites {
		i.drawSpace(p, magajaja.Space(space), site.Icon, place(space))
	}
}

func (i printedIsland) drawSpace(p *sheet.Page, space magajaja.Space, icon magajaja.Homeland, at widgets.Rect) {
	p.Box(widgets.Box{Fill: theme.White, Edge: sheet.Ink, Radius: widgets.Round, Line: 1}, at)
	land, token := i.TokenAt(space)
	_, taken := i.EggAt(space)
	small := at.At(0.95, 0.85).Around(at.W*0.55, at.W*0.55)
	switch {
	case token:
		p.Put(printedToken(land), at.Scaled(1.45))
		if taken {
			p.Put(i.eggOn(space), small.Scaled(1.7).Moved(at.W*0.2, 0))
		}
	case taken:
		p.Put(i.eggOn(space), at.Scaled(1.2))
		if icon != "" {
			p.Picture(landPicture(icon), small)
		}
	case icon != "":
		p.Picture(landPicture(icon), at.Scaled(0.62))
	default:
		p.Write(strconv.Itoa(int(space)), sheet.Style{Size: 11, Bold: true, Centred: true}, at)
		return
	}
	p.Badge(strconv.Itoa(int(space)), false, at.At(0.02, 0.08).Around(15, 12.5))
}

// eggOn shows an egg's colour once it has been seen, unless it has one for each homeland.
func (i printedIsland) eggOn(space magajaja.Space) widgets.Look {
	if i.Rules.Eggs == magajaja.EggsByHomeland {
		return darkEgg
	}
	egg, _ := i.EggAt(space)
	return eggLook(i.Eggs[egg].Glows.Mountains)
}

// drawTask names the colours, which a copy loses.
func (i printedIsland) drawTask(p *sheet.Page, land magajaja.Homeland, at widgets.Rect) {
	p.Panel(at)
	at = at.Inset(3)
	caption := sheet.Style{Size: 7.5, Centred: true}
	top := at.CutTop(at.H * 0.5)
	p.Write(p.Name(landNoun(land)), sheet.Style{Size: 8, Bold: true, Centred: true}, top.CutTop(10))
	p.Picture(landPicture(land), top)
	deck := i.Tasks.Of(land)
	if deck.Left == 0 {
		p.Write(p.Say("sheet.island.no_task"), caption, at)
		return
	}
	for n, cell := range at.Cells(2, 1, 0) {
		p.Write(p.Name(colourNoun(deck.Top[n])), caption, cell.CutBottom(9.5))
		p.Picture(glowingEgg(deck.Top[n]).Lit, cell)
	}
}

func printWays(p *sheet.Page, at widgets.Rect) {
	paths := map[magajaja.Card]string{magajaja.Pterodactyl: p.Say("sheet.island.any_path")}
	for _, terrain := range terrains {
		paths[terrain.Card()] = p.Name(terrainNoun(terrain))
	}
	for n, cell := range at.Cells(4, 1, 4) {
		kind := magajaja.Cards()[n]
		card := movementCard(kind)
		p.Picture(card.Face, cell.CutLeft(cell.H+4))
		p.Write(p.Name(cardNoun(kind)), sheet.Style{Size: 9, Bold: true}, cell.CutTop(cell.H/2))
		if card.Way != widgets.AnyWay {
			sample := cell.CutRight(cell.W - 42)
			p.Way(card.Way, sample.At(0, 0.5), sample.At(0.8, 0.5), 7)
		}
		p.Write(paths[kind], sheet.Style{Size: 9}, cell)
	}
}

func (i printedIsland) drawSeat(p *sheet.Page, seat game.Seat, at widgets.Rect) {
	p.Panel(at)
	at = at.Inset(3)
	p.Picture(i.Players[seat].Face, at.CutLeft(32))
	at.CutLeft(4)
	p.WriteName(i.Players[seat].Name, at.CutTop(13))
	for n, slot := range at.CutRight(130).Cells(magajaja.HandLimit, 1, 1)[:len(i.Hands[seat])] {
		p.Put(movementCard(i.Hands[seat][n]), slot)
	}
	p.Write(i.Role(seat), sheet.Style{Size: 8.5}, at.CutTop(12))
	p.Picture("egg-legendary", at.CutLeft(at.H))
	score := p.Say("sheet.island.score", words.Number("Score", i.Scores[seat]), words.Number("Goal", i.Rules.Goal))
	p.Write(score, sheet.Style{Size: 9.5, Bold: true}, at.Moved(2, 0))
}
