package offshoot

import (
	"fmt"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// Brush changes one square of a position in the editor.
type Brush struct {
	Name  widgets.SpotName
	Look  widgets.Look
	Says  draft.Sentence
	Paint func(*skirmish.Field, game.Square) draft.Sentence // why not, or nil
}

// Workshop is what a game adds to the editor.
type Workshop struct {
	// Own has brushes that go with a side's pieces, and Shared fills a page of its own. Either may be nil.
	Own    func(side game.Seat) []Brush
	Shared func(*skirmish.Field) []Brush
	// Erase takes a game's own things off an empty square. It may be nil.
	Erase func(*skirmish.Field, game.Square)
}

// staged is a position in the editor. It always begins: an edit that the rules refuse is not made.
type staged struct {
	Workshop
	room  Room
	rules skirmish.Setup
	field skirmish.Field
	first game.Seat
	page  int // whose kit the palette is drawing, from 1; 0 for all
}

// Draft is a bare table.
func (r Room) Draft(rules game.Setup, shop Workshop) draft.Draft {
	return staged{Workshop: shop, room: r, rules: setupOf(rules), field: setupOf(rules).Bare(0)}
}

func (d staged) Setup() game.Setup { return d.rules.Staged(&d.field, d.first) }

func (d staged) begin() (game.State, error) { return d.Setup().Begin(0) }

// Position keeps the turn, which a game that is over at once would lose.
func (d staged) Position() game.Position { return d.rules.Staged(&d.field, d.first).Position() }

func (d staged) View() game.View {
	opening, _ := d.begin()
	return opening.View(game.Referee)
}

func (d staged) Turn() game.Seat          { return d.first }
func (d staged) Obstacle() draft.Sentence { return nil }

func (d staged) WithTurn(side game.Seat) draft.Draft {
	d.first = side
	return d
}

// edit makes a change if the rules can hold it.
func (d staged) edit(change func(*skirmish.Field) draft.Sentence) draft.Edit {
	if why := change(&d.field); why != nil {
		return draft.Edit{Note: why}
	}
	if _, err := d.begin(); err != nil {
		return draft.Edit{Note: func(w words.Language) string { return w.Fault(err) }}
	}
	return draft.Edit{Draft: d}
}

// With takes the land, the pieces and the tokens one by one, and leaves what the rules cannot hold.
func (d staged) With(from game.Position) draft.Draft {
	loose := d.rules.Loosened(from)
	if loose == nil {
		return d
	}
	given, err := skirmish.Opening(loose, 0)
	if err != nil {
		return d
	}
	try := func(change func(*skirmish.Field)) {
		if edit := d.edit(func(f *skirmish.Field) draft.Sentence { change(f); return nil }); edit.Draft != nil {
			d = edit.Draft.(staged)
		}
	}
	d.field, d.first = d.rules.Bare(0), max(0, given.Turn)%game.Seat(d.field.Seats)
	d.field.Land, d.field.Wins, d.field.Recruits = given.Land, given.Wins, given.Recruits
	for at := range given.Squares() {
		piece := given.Board.At(at)
		if len(d.field.Dealt) == 0 {
			piece.Kind = d.field.Kind(piece.Rank)
		}
		if !piece.Empty() && int(piece.Side) < d.field.Seats {
			try(func(f *skirmish.Field) { f.Board.Put(at, skirmish.Piece{Kind: piece.Kind, Side: piece.Side}) })
		}
	}
	for side := range game.Seat(min(given.Seats, d.field.Seats)) {
		posts := d.field.TokensOf(side)
		for _, at := range given.TokensOf(side) {
			try(func(f *skirmish.Field) { MoveToken(f, side, posts, at) })
		}
	}
	return d
}

// MoveToken takes a side's token off some squares, and puts it on one.
func MoveToken(f *skirmish.Field, side game.Seat, from []game.Square, to game.Square) {
	for _, at := range from {
		f.Tokens.Put(at, f.Tokens.At(at)&^skirmish.Only(side))
	}
	f.Tokens.Put(to, f.Tokens.At(to)|skirmish.Only(side))
}

func (d staged) square(name draft.Place) game.Square {
	at, _ := d.field.ParseSquare(string(name))
	return d.field.Space(at)
}

func (d staged) At(name draft.Place, numbering settings.Numbering) widgets.Look {
	if piece := d.field.Board.At(d.square(name)); !piece.Empty() {
		return d.room.Flavour.Look(piece.Side, piece.Kind, numbering)
	}
	return nil
}

func (d staged) put(name draft.Place, piece skirmish.Piece) draft.Edit {
	return d.edit(func(f *skirmish.Field) draft.Sentence {
		if !f.Holds(d.square(name)) {
			return draft.Say("editor.field.lake")
		}
		if f.Board.Put(d.square(name), piece); f.Census(piece.Side)[piece.Rank] > f.Army[piece.Rank] {
			return draft.Say("offshoot.editor.all_out", words.Thing("Side", d.room.Side(piece.Side)), words.Thing("Piece", d.room.Flavour.Noun(piece.Rank)))
		}
		return nil
	})
}

func (d staged) Erase(name draft.Place) draft.Edit {
	return d.edit(func(f *skirmish.Field) draft.Sentence {
		if at := d.square(name); !f.Board.At(at).Empty() {
			f.Board.Put(at, skirmish.Piece{})
		} else if d.Workshop.Erase != nil {
			d.Workshop.Erase(f, at)
		}
		return nil
	})
}

func (d staged) Move(from, to draft.Place) draft.Edit {
	return d.edit(func(f *skirmish.Field) draft.Sentence {
		if !f.Holds(d.square(to)) {
			return draft.Say("editor.field.lake")
		}
		f.Board.Swap(d.square(from), d.square(to))
		return nil
	})
}

func (d staged) Cleared() draft.Edit {
	land := d.field.Land
	d.field = d.rules.Bare(0)
	d.field.Land = land
	return draft.Edit{Draft: d}
}

func (d staged) Kits(numbering settings.Numbering) (kits []draft.Kit) {
	for side := range game.Seat(d.field.Seats) {
		named := words.Thing("Side", d.room.Side(side))
		var kit draft.Kit
		for _, rank := range d.field.Army.Ranks() {
			piece := skirmish.Piece{Kind: d.field.Kind(rank), Side: side}
			kit.Tools = append(kit.Tools, draft.Tool{
				Name: widgets.SpotName(strings.ToLower(skirmish.Colours()[side] + " " + rank.String())), Look: d.room.Flavour.Look(side, piece.Kind, numbering),
				Says: draft.Say("editor.prompt.put", named, words.Thing("Piece", d.room.Flavour.Noun(rank))),
				Use:  func(at draft.Place) draft.Edit { return d.put(at, piece) },
			})
		}
		if d.Own != nil {
			kit.Tools = append(kit.Tools, d.tools(d.Own(side))...)
		}
		kits = append(kits, kit)
	}
	if d.Shared != nil {
		kits = append(kits, draft.Kit{Tools: d.tools(d.Shared(&d.field))})
	}
	if d.page > 0 {
		return kits[d.page-1 : d.page]
	}
	return kits
}

func (d staged) tools(brushes []Brush) (tools []draft.Tool) {
	for _, brush := range brushes {
		tools = append(tools, draft.Tool{Name: brush.Name, Look: brush.Look, Says: brush.Says, Use: func(at draft.Place) draft.Edit {
			return d.edit(func(f *skirmish.Field) draft.Sentence { return brush.Paint(f, d.square(at)) })
		}})
	}
	return tools
}

// DrawPalette shows one kit at a time, since four armies would not fit.
func (d staged) DrawPalette(p *draft.Palette) {
	kits := d.Kits(p.Settings.Numbering)
	p.Pane.Tab %= len(kits)
	d.page = p.Pane.Tab + 1
	p.Draft = d
	p.Turn()
	p.Divider()
	var tabs []widgets.Button
	for i := range kits {
		tab := widgets.Option(widgets.SpotName(fmt.Sprint("kit ", i+1)), "ui-wand", "", i == p.Pane.Tab, func() { p.Pane.Tab = i })
		if tab.Says = p.Say("offshoot.editor.more"); i < d.field.Seats {
			tab.Icon = assets.Picture("tent-" + skirmish.Colours()[i])
			tab.Says = p.Say("editor.palette.pieces", words.Thing("Side", d.room.Side(game.Seat(i))))
		}
		tabs = append(tabs, tab)
	}
	p.Buttons(tabs...)
	p.Tools(64, p.Eraser())
}

func (d staged) Warnings(opening game.Status) (warnings []draft.Sentence) {
	if opening.Over() {
		return []draft.Sentence{draft.Say("offshoot.editor.over")}
	}
	for side := range game.Seat(d.field.Seats) {
		if _, found := FlagOf(&d.field, side); !found && d.field.Army[skirmish.Flag] > 0 {
			warnings = append(warnings, draft.Say("offshoot.editor.no_goal", words.Thing("Side", d.room.Side(side)), words.Thing("Piece", d.room.Flavour.Noun(skirmish.Flag))))
		}
	}
	return warnings
}
