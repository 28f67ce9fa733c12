package offshoot

import (
	"cmp"
	"slices"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// unitOf gives the Cannon the lowest value, since every attacker beats it.
func unitOf(cast Cast, kind skirmish.Kind, seats int, numbering settings.Numbering) faceoff.Unit {
	unit := faceoff.Unit{Value: uint8(kind.Rank % skirmish.Cannon), Noun: cast.Noun(kind.Rank), Moves: kind.Rank.Mobile() || kind == Hidden}
	for side := range game.Seat(seats) {
		unit.Looks = append(unit.Looks, cast.Look(side, kind, numbering))
	}
	return unit
}

func (r Room) army(field *skirmish.Field, numbering settings.Numbering) faceoff.Army {
	kindOf := func(u faceoff.Unit) skirmish.Kind {
		return skirmish.Kind{Rank: cmp.Or(skirmish.Rank(u.Value), skirmish.Cannon)}
	}
	a := faceoff.Army{Fight: func(attacker, defender faceoff.Unit) game.Outcome {
		return field.Fight(kindOf(attacker), kindOf(defender), field.Opposite(game.Square{Col: field.Cols / 2}))
	}}
	for _, rank := range field.Army.Ranks() {
		a.Enlist(unitOf(r.Flavour, field.Kind(rank), field.Seats, numbering), int(field.Army[rank]))
	}
	return a
}

// Supplies lists a side's army.
func (r Room) Supplies(setup game.Setup, o sheet.Options) []sheet.Supply {
	return r.army(new(setupOf(setup).Bare(0)), o.Numbering).Supplies()
}

// Chart draws who beats whom.
func (r Room) Chart() func(*sheet.Page, game.Setup) {
	return func(p *sheet.Page, setup game.Setup) { r.army(new(setupOf(setup).Bare(0)), p.Numbering).DrawChart(p) }
}

// DrawBlankCamp fills a setup grid with so many squares to write in.
func DrawBlankCamp(p *sheet.Page, supplies []sheet.Supply, how words.Key, draw func(widgets.Rect)) {
	p.Paragraph(p.Say(how), 11)
	draw(p.Take(290))
	p.TickOff(supplies, 3, 4)
}

func (r Room) printed(s sheet.Subject, view *skirmish.View) faceoff.Board {
	b := faceoff.Board{Subject: s, Grid: view.Grid, Pieces: map[game.Square]faceoff.Standing{}}
	scene := Scene{Moment: table.Moment{View: s.View, Viewer: s.Viewer, Settings: settings.Settings{Numbering: s.Numbering}}, Field: view, flavour: r.Flavour}
	for at := range view.Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			unit := unitOf(r.Flavour, piece.Kind, view.Seats, s.Numbering)
			unit.Looks[piece.Side] = scene.Look(piece, piece.Kind, at)
			odd := piece.Rank == skirmish.Cannon || piece.Power.Home() != skirmish.Outside || view.Ground(at) == skirmish.Ring
			b.Pieces[at] = faceoff.Standing{Unit: unit, Side: piece.Side, Moved: piece.Moved, Odd: odd}
		} else if view.Ground(at) == skirmish.Water {
			b.Lakes = append(b.Lakes, at)
		}
	}
	b.Ground = func(p *sheet.Page, at game.Square, cell widgets.Rect) bool {
		special := printGround(p, &view.Land, at, cell)
		if token := r.Flavour.Token(scene, at); view.Tokens.At(at) != 0 && view.Board.At(at).Empty() && token != nil {
			p.Put(token, cell.Inset(1))
		}
		return special
	}
	return b
}

// printGround draws the castle and the terrain in outline, and reports whether the square needs no more.
func printGround(p *sheet.Page, land *skirmish.Land, at game.Square, cell widgets.Rect) bool {
	switch made := land.Ground(at); made {
	case skirmish.Outside:
	case skirmish.Ring:
		if at == land.Keep.Plus(game.Square{Col: -1, Row: -1}) { // the first of its squares to be drawn
			castle := cell.Moved(cell.W, -cell.H).Scaled(3)
			p.Box(widgets.Box{Fill: theme.RGB(0xEEEAE2), Edge: sheet.Ink, Radius: cell.W / 4, Line: 1.6}, castle.Inset(1))
		}
	case skirmish.Tower:
		p.Box(widgets.Box{Fill: theme.White, Edge: sheet.Ink, Radius: widgets.Round, Line: 1.2}, cell)
		p.Picture("tower", cell.Scaled(0.8))
	case skirmish.Water, skirmish.Grass:
		return false
	default:
		p.Picture(assets.Picture("power-"+made.String()), cell.At(0.16, 0.84).Around(cell.W*0.28, cell.W*0.28))
		return false
	}
	return true
}

// DrawPosition puts the questions under the board, and the players beside it.
func (r Room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	view := ViewOf(s.View)
	b, area := r.printed(s, view), p.Take(min(p.Free.H-186, 390))
	area.CutLeft(faceoff.CoordinateRoom)
	area.CutBottom(faceoff.CoordinateRoom)
	b.Draw(p, area.CutLeft(area.H*float32(view.Cols)/float32(view.Rows)), 0)
	area.CutLeft(10)
	for side := range game.Seat(view.Seats) {
		s.Nameplate(p, side, area.CutBottom(32))
	}
	b.DrawLegend(p, r.army(&view.Field, s.Numbering), area.Inset(4))
	return p.Free.Cells(2, 2, 6)
}

// Ask lists the questions that any army can be asked, round a game's own.
func (r Room) Ask(s sheet.Subject, own ...sheet.Question) []sheet.Question {
	view := ViewOf(s.View)
	b := faceoff.Battle{Board: r.printed(s, view), Army: r.army(&view.Field, s.Numbering)}
	b.Units = slices.DeleteFunc(b.Units, func(u faceoff.Unit) bool { return u.Value == 0 }) // a Cannon attacks no neighbour
	b.Moves = r.askable(s, view)
	return b.Questions(own...)
}

// askable lists the moves of the pieces that the viewer can tell all about, and whose every move is between two squares.
func (r Room) askable(s sheet.Subject, view *skirmish.View) []game.Move {
	moves, sure := MovesOf(view, skirmish.Go), s.Viewer == view.Turn
	if !sure && !view.Over() && r.Flavour.Turn(sceneOf(table.Moment{View: s.View}, r.Flavour)).Only == nil {
		moves = slices.DeleteFunc(BlindSteps(view), func(move game.Move) bool { return slices.Contains(view.Barred, move) })
	}
	unclear := map[game.Square]bool{}
	for _, move := range moves {
		piece, attacks := view.Board.At(move.From), !view.Board.At(move.To).Empty()
		mayBeCannon := piece.Kind == Hidden && view.Has(skirmish.Fire) && attacks
		odd := piece.Kind != Hidden && (piece.Power != skirmish.NoPower || !piece.Rank.Mobile())
		if !view.Ground(move.From).Open() || !view.Ground(move.To).Open() || !sure && (mayBeCannon || odd) {
			unclear[move.From] = true
		}
	}
	return slices.DeleteFunc(moves, func(move game.Move) bool { return unclear[move.From] })
}

// Parts is a kit's board, stands and reminders. A game adds its own things.
func (r Room) Parts(setup game.Setup, o sheet.Options) sheet.Parts {
	rules, chance := setupOf(setup), game.Seed(0).Chance("kit")
	field := rules.Bare(0)
	parts := sheet.Parts{Board: sheet.Board{
		Size: widgets.Point{X: sheet.KitHeight * float32(field.Cols) / float32(field.Rows), Y: sheet.KitHeight},
		Draw: func(p *sheet.Page, at widgets.Rect) { drawPaperField(p, rules, &field, at) },
	}}
	kinds := field.Shuffled(&chance)
	slices.SortStableFunc(kinds, func(a, b skirmish.Kind) int { return cmp.Compare(b.Rank, a.Rank) })
	var figures []sheet.Figure
	for side := range game.Seat(field.Seats) {
		for _, kind := range kinds {
			figures = append(figures, sheet.Figure{Piece: r.Flavour.Look(side, kind, o.Numbering), Noun: r.Flavour.Noun(kind.Rank)})
		}
	}
	parts.Batches = append(parts.Batches, sheet.Stands(max(10, int(field.Cols)-2), figures), r.army(&field, o.Numbering).Reminders(widgets.Point{X: 174, Y: sheet.KitHeight / 2}))
	return parts
}

func drawPaperField(p *sheet.Page, rules skirmish.Setup, field *skirmish.Field, at widgets.Rect) {
	p.Box(widgets.Box{Fill: faceoff.Verge}, at)
	paper := faceoff.Field{Grid: field.Grid, Area: at.Inset(13).Fit(float32(field.Cols), float32(field.Rows))}
	for square := range field.Squares() {
		switch cell := paper.Cell(square); {
		case field.Ground(square) == skirmish.Water:
			p.Picture(TileOf(skirmish.Water), cell.Inset(1.6))
		case field.Ground(square).Open():
			paper.DrawSquare(p, square)
			fallthrough
		default:
			printGround(p, &field.Land, square, cell)
		}
	}
	for side := range game.Seat(field.Seats) {
		for _, square := range rules.Camp(field, side) {
			p.Watermark(regiment.Team(side), paper.Cell(square).Scaled(0.3))
		}
	}
	paper.DrawCoordinates(p)
}
