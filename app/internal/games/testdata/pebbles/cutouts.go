package pebbles

import (
	"slices"
	"strconv"

	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/widgets"
)

// Cutouts has the heap, and enough cards for every seat to draw either reach.
func (room) Cutouts(setup game.Setup, _ sheet.Options) sheet.Parts {
	heap := slices.Repeat([]sheet.Drawing{func(p *sheet.Page, at widgets.Rect) { p.Put(pebble, at.Scaled(0.7)) }}, setupOf(setup).Rules.Heap)
	var reaches []sheet.Drawing
	for _, reach := range slices.Repeat([]int{rules.MostTaken - 1, rules.MostTaken}, len(rules.Seats)) {
		reaches = append(reaches, func(p *sheet.Page, at widgets.Rect) {
			p.Write(strconv.Itoa(reach), sheet.Style{Size: 40, Bold: true, Centred: true}, at)
		})
	}
	return sheet.Parts{Batches: []sheet.Batch{
		sheet.Counters("pebbles.cutouts.heap", pebble, 64, heap),
		sheet.Cards("pebbles.cutouts.reaches", widgets.Card{}, widgets.Point{X: 74, Y: 104}, reaches),
	}}
}
