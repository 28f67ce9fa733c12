package sheet

import (
	"strconv"

	"dinotable/app/internal/look"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func (i island) draw(p *page, w worksheet) []rect {
	const seatHeight, legendHeight, questionsHeight = 48, 26, 160
	rows := (len(i.Hands) + 1) / 2
	seats := float32(rows*(seatHeight+4) - 4)
	area := p.take(min(p.free.H-seats-legendHeight-questionsHeight-24, 310))
	for n, at := range area.CutRight(62).Cells(1, 4, 4) {
		i.drawTask(p, magajaja.Homelands()[n], at)
	}
	area.CutRight(6)
	i.drawMap(p, area)
	drawWays(p, p.take(legendHeight))
	for seat, at := range p.take(seats).Cells(2, rows, 4)[:len(i.Hands)] {
		i.drawSeat(p, w, game.Seat(seat), at)
	}
	return p.free.Cells(2, 2, 6)
}

func (i island) drawMap(p *page, area rect) {
	p.box(widgets.Box{Edge: ink, Radius: 22, Line: 1.6}, area)
	const canvasWidth, canvasHeight, diameter = 1600, 1000, 106
	sites := i.Island.Sites()
	// A family's map may have spaces on the very edge, or all in one corner.
	low, high := point{X: canvasWidth, Y: canvasHeight}, point{}
	for _, site := range sites {
		x, y := float32(site.X), float32(site.Y)
		low, high = point{X: min(low.X, x), Y: min(low.Y, y)}, point{X: max(high.X, x), Y: max(high.Y, y)}
	}
	middle := low.Toward(high, 0.5)
	scale := min(area.W/(high.X-low.X+2*diameter), area.H/(high.Y-low.Y+1.7*diameter), 0.4)
	place := func(space magajaja.Space) rect {
		site := sites[space]
		return area.Centre().Around(diameter*scale, diameter*scale).Moved((float32(site.X)-middle.X)*scale, (float32(site.Y)-middle.Y)*scale)
	}
	for from := range magajaja.Space(len(sites)) {
		for _, path := range i.Island.Paths(from) {
			if path.To > from {
				p.way(look.Card(path.Terrain.Card()).Way, place(from).Centre(), place(path.To).Centre(), 24*scale)
			}
		}
	}
	for space := range magajaja.Space(len(sites)) {
		i.drawSpace(p, space, sites[space].Icon, place(space))
	}
}

func (i island) drawSpace(p *page, space magajaja.Space, icon magajaja.Homeland, at rect) {
	p.box(widgets.Box{Fill: white, Edge: ink, Radius: widgets.Round, Line: 1}, at)
	land, token := i.TokenAt(space)
	egg, taken := i.EggAt(space)
	small := at.At(0.95, 0.85).Around(at.W*0.55, at.W*0.55)
	switch {
	case token:
		p.put(widgets.Token{Land: look.Land(land)}, at.Scaled(1.45))
		if taken {
			p.put(i.shell(i.Eggs[egg]), small.Scaled(1.7).Moved(at.W*0.2, 0))
		}
	case taken:
		p.put(i.shell(i.Eggs[egg]), at.Scaled(1.2))
		if icon != "" {
			p.picture(look.Land(icon), small)
		}
	case icon != "":
		p.picture(look.Land(icon), at.Scaled(0.62))
	default:
		p.write(strconv.Itoa(int(space)), style{size: 11, bold: true, centred: true}, at)
		return
	}
	p.badge(strconv.Itoa(int(space)), false, at.At(0.02, 0.08).Around(15, 12.5))
}

// shell shows an egg's colour once it has been seen, unless it has one for each homeland.
func (i island) shell(egg magajaja.Egg) widgets.Look {
	if colour := egg.Glows.Mountains; colour != "" && i.Rules.Eggs != magajaja.EggsByHomeland {
		return widgets.Picture{Name: look.Egg(colour).Lit}
	}
	return widgets.Picture{Name: "egg-dark"}
}

// drawTask names the colours, which a copy loses.
func (i island) drawTask(p *page, land magajaja.Homeland, at rect) {
	p.panel(at)
	at = at.Inset(3)
	caption := style{size: 7.5, centred: true}
	top := at.CutTop(at.H * 0.5)
	p.write(p.words.Name(words.Homeland(land)), style{size: 8, bold: true, centred: true}, top.CutTop(10))
	p.picture(look.Land(land), top)
	deck := i.Tasks.Of(land)
	if deck.Left == 0 {
		p.write(p.words.Say("sheet.island.no_task"), caption, at)
		return
	}
	for n, cell := range at.Cells(2, 1, 0) {
		p.write(p.words.Name(words.Glow(deck.Top[n])), caption, cell.CutBottom(9.5))
		p.picture(look.Egg(deck.Top[n]).Lit, cell)
	}
}

func drawWays(p *page, at rect) {
	paths := map[magajaja.Card]string{magajaja.Pterodactyl: p.words.Say("sheet.island.any_path")}
	for _, terrain := range []magajaja.Terrain{magajaja.Road, magajaja.Canyon, magajaja.Water} {
		paths[terrain.Card()] = p.words.Name(words.Terrain(terrain))
	}
	for n, cell := range at.Cells(4, 1, 4) {
		kind := magajaja.Cards()[n]
		card := look.Card(kind)
		p.picture(card.Face, cell.CutLeft(cell.H+4))
		p.write(p.words.Name(words.Card(kind)), style{size: 9, bold: true}, cell.CutTop(cell.H/2))
		if card.Way != widgets.AnyWay {
			sample := cell.CutRight(cell.W - 42)
			p.way(card.Way, sample.At(0, 0.5), sample.At(0.8, 0.5), 7)
		}
		p.write(paths[kind], style{size: 9}, cell)
	}
}

func (i island) drawSeat(p *page, w worksheet, seat game.Seat, at rect) {
	p.panel(at)
	at = at.Inset(3)
	p.picture(w.players[seat].Face, at.CutLeft(32))
	at.CutLeft(4)
	p.writeName(w.players[seat].Name, at.CutTop(13))
	for n, slot := range at.CutRight(130).Cells(magajaja.HandLimit, 1, 1)[:len(i.Hands[seat])] {
		p.put(look.Card(i.Hands[seat][n]), slot)
	}
	p.write(w.role(seat), style{size: 8.5}, at.CutTop(12))
	p.picture("egg-legendary", at.CutLeft(at.H))
	score := p.words.Say("sheet.island.score", words.Number("Score", i.Scores[seat]), words.Number("Goal", i.Rules.Goal))
	p.write(score, style{size: 9.5, bold: true}, at.Moved(2, 0))
}
