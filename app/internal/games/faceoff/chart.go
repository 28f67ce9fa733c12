package faceoff

import (
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// DrawChart fills the free page with who beats whom.
func (a Army) DrawChart(p *sheet.Page) {
	a.drawSurprises(p)
	drawChartKey(p, p.Free.CutBottom(40))
	a.drawFights(p)
}

func (a Army) drawFights(p *sheet.Page) {
	const largest, heading = 76, 14
	attackers := a.attackers()
	cols, rows := len(a.Units)+1, len(attackers)+1
	area := p.Free.Centre().Around(min(p.Free.W, float32(cols)*largest), min(p.Free.H, float32(rows)*largest+heading))
	label := sheet.Style{Size: 10, Bold: true, Centred: true}
	top := area.CutTop(heading)
	top.CutLeft(area.W / float32(cols))
	p.Write(p.Say("sheet.chart.defender"), label, top)
	cells := area.Cells(cols, rows, 0)
	p.Write(p.Say("sheet.chart.attacker"), sheet.Style{Size: 8.5, Bold: true, Centred: true}, cells[0].CutBottom(heading).Moved(-2, 0))
	for col, defender := range a.Units {
		p.Portrait(defender.Looks[1], defender.Noun, cells[col+1].Moved(0, -1))
	}
	for row, attacker := range attackers {
		line := cells[(row+1)*cols:]
		p.Portrait(attacker.Looks[0], attacker.Noun, line[0].Moved(-1, 0))
		for col, defender := range a.Units {
			drawOutcome(p, a.Fight(attacker, defender), a.upset(attacker, defender), line[col+1].Inset(1.5))
		}
	}
}

// drawOutcome draws a tick, a cross or an equals sign, over a word that says the same.
func drawOutcome(p *sheet.Page, outcome game.Outcome, upset bool, at widgets.Rect) {
	tile, word := widgets.Box{Fill: theme.White, Edge: sheet.Faint, Radius: 5, Line: 0.6}, words.Key("sheet.chart.both_go")
	switch outcome {
	case game.AttackerWins:
		tile.Fill, word = theme.RGB(0xF1FAE8), "sheet.chart.wins"
	case game.DefenderWins:
		tile.Fill, word = theme.RGB(0xEDDAD5), "sheet.chart.loses"
	case game.BothFall:
	}
	if upset {
		tile.Edge, tile.Line = sheet.Ink, 2.6
	}
	p.Box(tile, at)
	at = at.Inset(3)
	p.Write(p.Say(word), sheet.Style{Size: 7 + at.W/30, Centred: true}, at.CutBottom(at.H*0.3))
	mark := at.Fit(1, 1).Scaled(0.7)
	switch outcome {
	case game.AttackerWins:
		p.Line(theme.Leaf, mark.W/5.5, mark.At(0, 0.55), mark.At(0.35, 0.9), mark.At(1, 0.1))
	case game.DefenderWins:
		mark = mark.Scaled(0.6)
		p.Line(theme.Alarm, mark.W/7, mark.At(0, 0), mark.At(1, 1))
		p.Line(theme.Alarm, mark.W/7, mark.At(0, 1), mark.At(1, 0))
	case game.BothFall:
		p.Line(sheet.Ink, mark.W/7, mark.At(0.1, 0.32), mark.At(0.9, 0.32))
		p.Line(sheet.Ink, mark.W/7, mark.At(0.1, 0.68), mark.At(0.9, 0.68))
	}
}

func drawChartKey(p *sheet.Page, at widgets.Rect) {
	at.CutTop(6)
	meanings := []words.Key{"sheet.chart.wins_means", "sheet.chart.loses_means", "sheet.chart.both_go_means"}
	for i, cell := range at.Cells(3, 1, 8) {
		drawOutcome(p, []game.Outcome{game.AttackerWins, game.DefenderWins, game.BothFall}[i], false, cell.CutLeft(38))
		cell.CutLeft(6)
		p.Write(p.Say(meanings[i]), sheet.Style{Size: 10}, cell)
	}
}

// drawSurprises explains the heavy frames, at the foot of the page.
func (a Army) drawSurprises(p *sheet.Page) {
	fights := a.upsets()
	if fights == nil {
		return
	}
	p.Free.CutBottom(4)
	band := p.Free.CutBottom(46)
	p.Free.CutBottom(10)
	for i, at := range band.Cells(len(fights), 1, 8) {
		attacker, defender := fights[i][0], fights[i][1]
		p.Box(widgets.Box{Edge: sheet.Ink, Radius: 9, Line: 2.2}, at.Inset(1))
		at = at.Inset(6)
		looks := clash(attacker.Looks[0], defender.Looks[1])
		p.Strip(looks, at.CutLeft(min(sheet.StripWidth(looks, at.H), at.W*0.48)))
		at.CutLeft(6)
		p.Write(p.Say("sheet.chart.surprise")+" "+a.verdict(p.Language, attacker, defender), sheet.Style{Size: 11, Bold: true}, at)
	}
}
