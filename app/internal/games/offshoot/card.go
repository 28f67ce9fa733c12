package offshoot

import (
	"slices"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// card is the parts of a player's panel.
type card struct {
	face, name, progress, roster widgets.Rect
}

func divide(panel widgets.Rect) (c card) {
	const longName = 136
	inner := panel.Inset(9)
	inner.CutBottom(3)
	var head *widgets.Rect
	if inner.W > max(440, 3*inner.H) { // the army goes beside the player
		head = new(inner.CutLeft(min(220, inner.W*0.42)))
		inner.CutLeft(4)
	} else {
		head = new(inner.CutTop(min(100, max(54, inner.H*0.3), inner.W*0.36)))
	}
	c.face = head.CutLeft(min(head.H, head.W*0.36, head.W-longName)).Fit(1, 1).Inset(3)
	head.CutLeft(4)
	rows := head.Centre().Around(head.W, min(head.H, 72)).Cells(1, 2, 3)
	c.name, c.progress, c.roster = rows[0], rows[1], inner
	return c
}

func (s Scene) drawCard(f *widgets.Frame, side game.Seat, panel widgets.Rect) {
	c := divide(panel)
	if f.Panel(panel); s.Status.Turn == side {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, panel.Inset(-4))
	}
	s.DrawFace(f, side, c.face)
	s.Players[side].DrawNameplate(f, c.name)
	if partner := s.Field.Partner(side); partner != game.Nobody {
		s.Players[partner].DrawAsPartner(f, c.face.Moved(-c.face.W*0.13, c.face.H*0.64))
	}
	left := s.Field.Census(side).Size()
	if progress := s.flavour.Progress(s, side); len(progress) == 0 {
		f.Text(s.Say("classic.left", words.Count(left)), 17, c.progress)
	} else {
		for i, at := range c.progress.Row(len(progress), c.progress.H, 1) {
			f.Put(progress[i], at.Fit(1, 1))
		}
	}
	ranks, lost := s.listed(), losses(s.flavour, s.Field, side)
	for i, at := range entries(c.roster, len(ranks)) {
		rank := ranks[i]
		tally := regiment.Tally{Piece: s.flavour.Look(side, skirmish.Kind{Rank: rank}, s.Settings.Numbering), Gone: int(lost[rank]), Palette: f.Palette}
		if tally.Left = max(0, int(s.Field.Army[rank])-tally.Gone); rank == skirmish.Unknown {
			tally.Piece.Tag = "?"
		}
		tally.Faint = tally.Left == 0
		f.Put(widgets.Sketched{Sketch: tally}, at)
	}
}

// listed is the ranks of a roster. Where pieces have fallen unseen, or will, those come last, in the place of any Flag.
func (s Scene) listed() []skirmish.Rank {
	ranks, unseen := s.Field.Army.Ranks(), s.Field.Blind
	for side := range game.Seat(s.Field.Seats) {
		unseen = unseen || losses(s.flavour, s.Field, side)[skirmish.Unknown] > 0
	}
	if !unseen {
		return ranks
	}
	return append(slices.DeleteFunc(ranks, func(rank skirmish.Rank) bool { return rank == skirmish.Flag }), skirmish.Unknown)
}

// entries shares a roster among its ranks, in the rows that make them largest. It is empty if they would be too small to read.
func entries(roster widgets.Rect, count int) (best []widgets.Rect) {
	const smallest, forDots = 19, 0.1 // the dots under a tile need width too
	var most float32
	for rows := 1; rows <= count/2; rows++ {
		cells := roster.Cells((count+rows-1)/rows, rows, 1)[:count]
		if tile, _ := regiment.SplitEntry(cells[0]); tile.W >= smallest && tile.W+forDots*cells[0].W > most {
			best, most = cells, tile.W+forDots*cells[0].W
		}
	}
	return best
}

// Tray is where a side's fallen piece goes, and a recruit comes from.
func (s Scene) Tray(f *widgets.Frame, side game.Seat, rank skirmish.Rank) widgets.Rect {
	c, ranks := divide(s.layOut(f).cards[side]), s.listed()
	if cells, i := entries(c.roster, len(ranks)), slices.Index(ranks, rank); i >= 0 && cells != nil {
		tile, _ := regiment.SplitEntry(cells[i])
		return tile
	}
	return c.face
}

// Face is where a player's face is.
func (s Scene) Face(f *widgets.Frame, side game.Seat) widgets.Rect {
	return divide(s.layOut(f).cards[side]).face
}

// drawNotes lists what is new in the game, and lights the note on a power.
func drawNotes(f *widgets.Frame, notes []Note, lit skirmish.Power, panel widgets.Rect) {
	const tallest = 104
	panel.H = min(panel.H, float32(len(notes))*tallest+20)
	f.Panel(panel)
	for i, row := range panel.Inset(9).Moved(0, -2).Cells(1, len(notes), 3) {
		drawNote(f, notes[i], lit != skirmish.NoPower && notes[i].About == lit, row)
	}
}

// drawLoneNote lays the note on the piece in hand over a row of cards, where there is no room for them all.
func (s Scene) drawLoneNote(f *widgets.Frame, over widgets.Rect) {
	notes := s.notes()
	if i := slices.IndexFunc(notes, func(note Note) bool { return note.About == s.about }); i >= 0 {
		drawNote(f, notes[i], true, widgets.Rect{X: gap / 2, Y: over.Y, W: f.Bounds.W - gap, H: over.H})
	}
}

func drawNote(f *widgets.Frame, note Note, lit bool, row widgets.Rect) {
	paper, ink := widgets.Box{Fill: theme.Mix(f.Palette.Paper, f.Palette.Well, 0.45), Radius: 12}, f.Palette.Ink
	if lit {
		paper, ink = widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 12, Line: 2}, theme.Outline
	}
	f.Put(paper, row)
	row = row.Inset(3)
	f.Put(note.Look, row.CutLeft(min(row.H, row.W*0.2)).Fit(1, 1))
	row.CutLeft(6)
	f.Put(widgets.Label{Text: note.Text, Size: min(18, max(14, row.W/15), row.H*0.5), Colour: ink, Left: true}, row)
}
