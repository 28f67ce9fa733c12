package sheet

import (
	"slices"
	"strings"

	"dinotable/app/internal/words"
)

const betweenBatches = 8

// kitPage is one page of a kit, measured from the corner of its room.
type kitPage struct {
	names []words.Key // of its batches
	parts []placedPart
	free  []rect
}

type placedPart struct {
	draw Drawing
	at   rect
}

func emptyKitPage() *kitPage {
	return &kitPage{free: []rect{{W: KitWidth, H: KitHeight}}}
}

func (page *kitPage) title(w words.Language) string {
	var names []string
	for _, name := range page.names {
		names = append(names, w.Say(name))
	}
	return strings.Join(names, " · ")
}

// layOut begins with the directions, beside the board if that leaves them a column.
func (parts Parts) layOut() (directions rect, pages []*kitPage) {
	first, halves := emptyKitPage(), parts.Board.halves()
	room := &first.free[0]
	if len(halves) > 0 && halves[0].size.X+betweenBatches+directionsWidth <= KitWidth {
		directions = room.CutLeft(KitWidth - halves[0].size.X - betweenBatches)
		room.CutLeft(betweenBatches)
	} else {
		directions = room.CutTop(parts.directionsHeight())
		room.CutTop(betweenBatches)
	}
	pages = []*kitPage{first}
	for _, batch := range slices.Concat(halves, parts.Batches) {
		pages = place(batch, pages)
	}
	return directions, pages
}

// place keeps a batch together in the first gap that holds it, and else starts a page.
func place(batch Batch, pages []*kitPage) []*kitPage {
	for len(batch.parts) > 0 {
		for _, page := range pages {
			if gap := slices.IndexFunc(page.free, batch.fits); gap >= 0 {
				page.fill(gap, batch)
				return pages
			}
		}
		page := emptyKitPage()
		batch.parts = batch.parts[page.fill(0, batch):]
		pages = append(pages, page)
	}
	return pages
}

// grid is how many of the batch's parts go across and down an area.
func (b Batch) grid(at rect) (cols, rows int) {
	const rounding = 0.01
	return int(at.W/b.size.X + rounding), int(at.H/b.size.Y + rounding)
}

func (b Batch) fits(at rect) bool {
	cols, rows := b.grid(at)
	return cols*rows >= len(b.parts)
}

// fill puts as much of a batch as fits in a gap, and keeps what is left beside and under it.
func (page *kitPage) fill(gap int, batch Batch) (placed int) {
	below := page.free[gap]
	cols, rows := batch.grid(below)
	cols, rows = max(1, min(cols, len(batch.parts))), max(1, rows)
	placed = min(cols*rows, len(batch.parts))
	rows = (placed + cols - 1) / cols
	beside := below.CutTop(float32(rows) * batch.size.Y)
	for i, at := range beside.CutLeft(float32(cols)*batch.size.X).Cells(cols, rows, 0)[:placed] {
		page.parts = append(page.parts, placedPart{batch.parts[i], at})
	}
	if !slices.Contains(page.names, batch.name) {
		page.names = append(page.names, batch.name)
	}
	beside.CutLeft(betweenBatches)
	below.CutTop(betweenBatches)
	page.free = slices.Replace(page.free, gap, gap+1, beside, below)
	return placed
}
