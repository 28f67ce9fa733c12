package play

import (
	"strconv"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/theme"
	"dinotable/widgets"
)

// builder is nil in a game that has no tray.
func (s *SetupScreen) builder() table.TrayArrangement {
	builder, _ := s.arrangement.(table.TrayArrangement)
	return builder
}

// tray is nil unless it is open.
func (s *SetupScreen) tray() []table.Stock {
	if s.builder() == nil {
		return nil
	}
	return s.builder().Tray(s.side)
}

func (s *SetupScreen) leftInTray() (left int) {
	for _, stock := range s.tray() {
		left += stock.Left
	}
	return left
}

func (s *SetupScreen) openTray() {
	s.Announcer.Play(sound.Whoosh)
	s.change(func() { s.builder().OpenTray(s.side) })
	s.Announcer.Say(s.prompt())
}

func (s *SetupScreen) fill() {
	s.Announcer.Play(sound.Deal)
	s.change(func() { s.builder().Fill(s.side) })
}

func stockSpot(stock table.Stock) widgets.SpotName { return widgets.SpotName("tray " + stock.Noun) }

func (s *SetupScreen) drawTray(f *widgets.Frame, room widgets.Rect) {
	tray := s.tray()
	if tray == nil {
		return
	}
	panel, cells, button := layOutTray(room, len(tray))
	wood := theme.RGB(0xB9783F)
	f.Put(widgets.Slab{Fill: wood, Radius: 20}, panel)
	if s.hand.goesInTray() {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, panel.Inset(-4))
	}
	f.Add(widgets.Spot{Name: "tray", Area: panel, Press: s.putBack, Drop: s.putBack, Unseen: true})
	wanted := s.hand.source == emptyHanded // then the first kind that is left is the next thing
	for i, stock := range tray {
		s.drawStock(f, stock, cells[i])
		f.Add(widgets.Spot{
			Name: stockSpot(stock), Says: s.stockName(stock), Area: cells[i], Wanted: wanted && stock.Left > 0,
			Drags: stock.Left > 0 && !s.hand.goesInTray(), Press: func() { s.pressStock(stock) }, Drop: s.putBack,
		})
		wanted = wanted && stock.Left == 0
	}
	f.Button(widgets.Button{Name: "fill", Icon: "ui-wand", Text: s.Say("tray.fill"), Small: true, Press: screen.PressIf(s.leftInTray() > 0, s.fill)}, button)
}

func (s *SetupScreen) drawStock(f *widgets.Frame, stock table.Stock, cell widgets.Rect) {
	hollow := widgets.Box{Fill: f.Palette.Well, Edge: theme.Outline, Radius: 14, Line: 2}
	held := s.hand.from == stockSpot(stock)
	if held {
		hollow.Fill = theme.Sun
	}
	f.Put(hollow, cell.Inset(2))
	inner := cell.Inset(6)
	size := min(inner.W, inner.H*0.86)
	at := inner.CutTop(size).Fit(1, 1)
	if stock.Left == 0 {
		f.Warp(stock.Look, at.Size(), at, 0.16)
		return
	}
	s.drawPiece(f, stock.Look, stock.Noun, f.Lifted(stockSpot(stock), at))
	if held {
		f.Put(widgets.Ring{Colour: theme.White, Radius: 18}, cell.Inset(-3))
	}
	height := max(22, cell.H*0.22)
	count := cell.At(0.5, 1).Around(height*1.8, height).Moved(0, -height/2-2)
	f.Put(widgets.Badge{Text: "×" + strconv.Itoa(stock.Left), Fill: theme.White, Ink: theme.Outline}, count)
}

func (s *SetupScreen) stockName(stock table.Stock) string {
	if s.overheard() || s.sitsOut(stock.Noun) {
		return s.name(stock.Noun)
	}
	return s.Say("tray.stock", words.Thing("Piece", stock.Noun), words.Number("Left", stock.Left))
}

// layOutTray makes the cells as large as the room allows. The button takes the last two.
func layOutTray(room widgets.Rect, kinds int) (panel widgets.Rect, cells []widgets.Rect, button widgets.Rect) {
	const rim, largest, tall, buttonCells = 7, 130, 1.2, 2
	inner, count := room.Inset(rim), kinds+buttonCells
	var grid widgets.Rect
	for rows := 1; rows <= count/buttonCells; rows++ {
		cols := (count + rows - 1) / rows
		w, h := min(inner.W/float32(cols), largest), inner.H/float32(rows)
		w, h = min(w, h*tall), min(h, w*tall)
		if cells == nil || min(w, h) > min(cells[0].W, cells[0].H)+1 {
			grid = inner.Centre().Around(w*float32(cols), h*float32(rows))
			cells = grid.Cells(cols, rows, 0)
		}
	}
	button = cells[len(cells)-buttonCells]
	button.W *= buttonCells
	return grid.Inset(-rim).Moved(0, 2), cells[:kinds], button.Inset(3)
}
