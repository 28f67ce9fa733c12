package quest

import (
	"fmt"
	"slices"

	"dinotable/app/internal/draft"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/theme"
	"dinotable/widgets"
)

// mostRolls is how many fixed rolls the palette has room for.
const mostRolls = 12

// staged is a position in the editor, and what the die will show first.
type staged struct {
	common.Draft
	house quest.Rules
	rolls []int
}

func (room) NewDraft(rules game.Setup) draft.Draft {
	house := setupOf(rules).Rules
	return staged{Draft: common.Draft{Army: house.Pieces, Forbids: strays}, house: house}.withRolls(nil)
}

// withRolls also makes the rolls outlast each edit of the table.
func (d staged) withRolls(rolls []int) staged {
	d.rolls = rolls
	d.Whole = func(edited common.Draft) draft.Draft { return staged{edited, d.house, rolls} }
	return d
}

func strays(piece junior.Piece, at game.Square) draft.Sentence {
	if piece.Empty() || junior.InHome(piece.Side, at) {
		return nil
	}
	return draft.Say("editor.valley.own_side", common.SideArg(piece.Side))
}

func (d staged) With(from game.Position) draft.Draft {
	if start, ok := from.(quest.Start); ok {
		d.Draft = d.WithStart(start.Start)
		return d.withRolls(slices.Clone(start.Rolls))
	}
	return d
}

func (d staged) start() quest.Start {
	return quest.Start{Start: d.Table.Start(d.First), Rolls: append([]int(nil), d.rolls...)}
}

func (d staged) Position() game.Position { return d.start() }

func (d staged) Setup() game.Setup {
	d.house.Pieces = junior.Army(d.Muster().Widened())
	return &quest.Setup{Rules: d.house, Start: d.start()}
}

func (d staged) View() game.View {
	return quest.View{Status: game.Opening(d.First), Table: d.Table, Seat: game.Referee}
}

func (d staged) Warnings(opening game.Status) []draft.Sentence {
	warnings := d.Muster().Warnings(opening)
	for _, side := range []game.Seat{d.First, d.First.Opponent()} {
		if slices.ContainsFunc(d.Table.Board[junior.BackRow(side.Opponent())][:], junior.Piece.Empty) {
			warnings = append(warnings, draft.Say("editor.valley.through", common.SideArg(side)))
		}
	}
	return warnings
}

func (d staged) Cleared() draft.Edit { return d.withRolls(nil).Draft.Cleared() }

func (d staged) addRoll(face junior.Species) draft.Edit {
	if len(d.rolls) >= mostRolls {
		return draft.Refuse("editor.valley.most_rolls", words.Count(mostRolls))
	}
	added := d.withRolls(append(slices.Clone(d.rolls), int(face)))
	return draft.Edit{Draft: added, Note: draft.Say("editor.valley.will_roll", words.Thing("Piece", common.SpeciesNoun(face)))}
}

func (d staged) dropRoll(index int) draft.Edit {
	return draft.Edit{Draft: d.withRolls(slices.Delete(slices.Clone(d.rolls), index, index+1))}
}

func (d staged) Kits(numbering settings.Numbering) []draft.Kit {
	kits := d.Draft.Kits(numbering)
	kits[junior.Orange].Heading, kits[junior.Purple].Heading = nil, nil // the rolls take the room
	return kits
}

func (d staged) DrawPalette(p *draft.Palette) {
	const faces = int(junior.Tyrannosaurus)
	die := func(name string, says words.Key, face junior.Species, at widgets.Rect, press func()) {
		spot := widgets.SpotName(name)
		at = at.Fit(1, 1)
		p.Put(common.Die(face), p.Lifted(spot, at).Scaled(widgets.DieMargin))
		p.Put(widgets.Badge{Text: face.Code(), Fill: theme.White, Ink: theme.Outline}, p.Lifted(spot, at).At(0.16, 0.14).Around(17, 17))
		p.Add(widgets.Spot{Name: spot, Says: p.Say(says, words.Thing("Piece", common.SpeciesNoun(face))), Area: at, Press: press, Repeats: true})
	}
	side := float32(42)
	if p.Upright() {
		side = 60
	}
	p.Basics(52)
	p.Heading("editor.palette.rolls")
	for i, at := range p.Row(side).Cells(faces, 1, 4) {
		face := junior.Species(i + 1)
		die("roll "+face.Code(), "name.roll.add", face, at, func() { p.Apply(d.addRoll(face)) })
	}
	shown := d.rolls[:min(len(d.rolls), mostRolls)]
	well := p.Well(2*side-4, len(shown), p.Say("editor.palette.no_rolls"))
	cells := well.Cells(faces, max(1, (len(shown)+faces-1)/faces), 3)
	for i, roll := range shown {
		die(fmt.Sprint("fixed ", i+1), "name.roll.drop", junior.Species(roll), cells[i], func() { p.Apply(d.dropRoll(i)) })
	}
}
