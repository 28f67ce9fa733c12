package offshoot

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// Muster is what a game adds to the setup screen.
type Muster struct {
	Prompt words.Key
	// Mines has each side lay its tokens too, on a second board.
	Mines bool
	// Warnings judges a side's army.
	Warnings func(*skirmish.Field, game.Seat) []table.Warning
}

// arrangement is a game being set up. Its slots follow the side's camp, and then once more for the mines.
type arrangement struct {
	Muster
	flavour Flavour
	rules   skirmish.Setup
	opening table.Moment
	field   skirmish.Field
	chance  game.Chance
	numbers func(game.Seat) settings.Numbering
}

// Arrangement deals every army, for people to change their own.
func (r Room) Arrangement(begun edition.Arranging, muster Muster) table.Arrangement {
	rules := setupOf(begun.File.Setup)
	a := &arrangement{Muster: muster, flavour: r.Flavour, rules: rules, field: rules.Bare(begun.Common), chance: begun.File.Seed.Chance("armies"), numbers: begun.Numbering}
	if bare, err := rules.Staged(&a.field, game.Nobody).Begin(0); err == nil {
		a.opening = table.Moment{View: bare.View(game.Nobody), Settings: settings.Settings{Words: begun.Words}}
	}
	for side := range game.Seat(a.field.Seats) {
		a.Shuffle(side)
	}
	return a
}

func (a *arrangement) camp(side game.Seat) []game.Square { return a.rules.Camp(&a.field, side) }

const mineGroup = table.TrayGroup + 1

// Draw shows the side's own rows, large, and the way up that she will have them.
func (a *arrangement) Draw(f *widgets.Frame, side game.Seat) (l table.SetupLayout) {
	const warnings, notesWidth, noteHeight = 72, 300, 46
	camp, room := a.camp(side), table.SetupRoom(f).Inset(gap)
	g := ground{land: a.field.Land, style: a.flavour.Style(), near: side, seats: a.field.Seats, rim: plainRim}
	g.rows = g.cell(camp[len(camp)-1]).Row + 1
	g.first = g.land.Cols - 1 - g.cell(camp[len(camp)-1]).Col
	if ahead := int8(2); !f.Upright() { // some of the land ahead shows which way is forward
		g.rows = min(g.rows+ahead, g.land.Rows/2)
	}
	s := Scene{Moment: a.opening, Field: &skirmish.View{Field: a.field}, flavour: a.flavour}
	s.Viewer, s.Settings.Numbering = side, a.numbers(side)
	f.Scenery(g.style.Scenery, nil, widgets.Rect{})
	switch notes := s.notes(); {
	case a.Mines:
	case f.Upright(): // a warning lies over the notes
		l.Warnings = room.CutTop(min(float32(len(notes))*noteHeight, room.H-room.W*0.54))
		drawNotes(f, notes, skirmish.NoPower, l.Warnings)
		l.Warnings = l.Warnings.CutBottom(warnings)
	default:
		drawNotes(f, notes, skirmish.NoPower, room.CutRight(min(notesWidth, room.W/4)))
		room.CutRight(gap)
	}
	if l.Warnings.H == 0 {
		l.Warnings = room.CutTop(warnings)
	}
	room.CutTop(gap)
	boards := []widgets.Rect{room}
	if a.Mines {
		boards = room.Cells(1, 2, gap)
		if room.W > 2*room.H {
			boards = room.Cells(2, 1, 2*gap)
		}
	}
	army := g.fit(boards[0])
	f.Put(widgets.Sketched{Sketch: g}, army)
	for _, at := range camp {
		piece := a.field.Board.At(at)
		l.Slots = append(l.Slots, table.Slot{Name: table.SpotOf(at), Area: g.place(army, at), Look: s.Look(piece, piece.Kind, at), Noun: a.flavour.Noun(piece.Rank)})
	}
	if a.Mines {
		l.Slots = append(l.Slots, a.drawMinefield(f, s, g, g.fit(boards[1]))...)
	}
	return l
}

// drawMinefield has the army faintly under the mines, so that they can be laid round the Flag.
func (a *arrangement) drawMinefield(f *widgets.Frame, s Scene, g ground, board widgets.Rect) (slots []table.Slot) {
	f.Put(widgets.Sketched{Sketch: g}, board)
	for _, at := range a.camp(g.near) {
		slot := table.Slot{Name: mineSpot(at), Area: g.place(board, at), Group: mineGroup}
		f.Warp(a.flavour.Look(g.near, a.field.Board.At(at).Kind, s.Settings.Numbering), slot.Area.Size(), slot.Area, 0.3)
		if a.field.Tokens.At(at) != 0 {
			slot.Look, slot.Noun = widgets.Picture{Name: "mine"}, words.NounIn("thing", "mine")
		}
		slots = append(slots, slot)
	}
	return slots
}

func mineSpot(at game.Square) widgets.SpotName { return "mine " + table.SpotOf(at) }

func (a *arrangement) Swap(side game.Seat, one, other int) {
	if camp := a.camp(side); one < len(camp) {
		a.field.Board.Swap(camp[one], camp[other])
	} else {
		a.field.Tokens.Swap(camp[one-len(camp)], camp[other-len(camp)])
	}
}

// Shuffle keeps the powers that a side was first dealt on their ranks, so that nobody shuffles for better ones.
func (a *arrangement) Shuffle(side game.Seat) {
	camp, had := a.camp(side), map[skirmish.Rank][]skirmish.Power{}
	for _, at := range camp {
		piece := a.field.Board.At(at)
		had[piece.Rank] = append(had[piece.Rank], piece.Power)
	}
	a.rules.Deal(&a.field, side, &a.chance)
	for _, at := range camp {
		if piece := a.field.Board.At(at); len(had[piece.Rank]) > 0 {
			piece.Power, had[piece.Rank] = had[piece.Rank][0], had[piece.Rank][1:]
			a.field.Board.Put(at, piece)
		}
	}
}

// Mirror turns each row round, past any water.
func (a *arrangement) Mirror(side game.Seat) {
	g, camp := ground{land: a.field.Land, near: side, seats: a.field.Seats}, a.camp(side)
	for left := 0; left < len(camp); {
		right := left
		for right+1 < len(camp) && g.cell(camp[right+1]).Row == g.cell(camp[left]).Row {
			right++
		}
		next := right + 1
		for ; left < right; left, right = left+1, right-1 {
			if a.Swap(side, left, right); a.Mines {
				a.Swap(side, len(camp)+left, len(camp)+right)
			}
		}
		left = next
	}
}

func (a *arrangement) Clone() table.Arrangement { return new(*a) }

func (a *arrangement) Adopt(side game.Seat, from table.Arrangement) {
	theirs := &from.(*arrangement).field
	for _, at := range a.camp(side) {
		a.field.Board.Put(at, theirs.Board.At(at))
		a.field.Tokens.Put(at, theirs.Tokens.At(at))
	}
}

func (a *arrangement) Setup() game.Setup { return a.rules.Staged(&a.field, game.Nobody) }

func (a *arrangement) Instructions() words.Key { return a.Prompt }

func (a *arrangement) Warnings(side game.Seat, _ []words.Noun) []table.Warning {
	return a.Muster.Warnings(&a.field, side)
}

// FlagOf finds a side's Flag.
func FlagOf(field *skirmish.Field, side game.Seat) (game.Square, bool) {
	for at := range field.Pieces(side) {
		if field.Board.At(at).Rank == skirmish.Flag {
			return at, true
		}
	}
	return game.Square{}, false
}
