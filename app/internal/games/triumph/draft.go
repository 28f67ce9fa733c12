package triumph

import (
	"dinotable/app/internal/draft"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
)

// staged is a position in the editor.
type staged struct {
	common.Draft
	house triumph.Rules
}

func (room) NewDraft(rules game.Setup) draft.Draft {
	house := setupOf(rules).Rules
	whole := func(part common.Draft) draft.Draft { return staged{part, house} }
	return whole(common.Draft{Army: house.Pieces, Whole: whole})
}

func (d staged) With(from game.Position) draft.Draft {
	if start, ok := from.(triumph.Start); ok {
		d.Draft = d.WithStart(start.Start)
	}
	return d
}

func (d staged) start() triumph.Start       { return triumph.Start{Start: d.Table.Start(d.First)} }
func (d staged) Position() game.Position    { return d.start() }
func (staged) DrawPalette(p *draft.Palette) { p.Basics(68) }

func (d staged) Setup() game.Setup {
	d.house.Pieces = junior.Army(d.Muster().Widened())
	return &triumph.Setup{Rules: d.house, Start: d.start()}
}

func (d staged) View() game.View {
	return triumph.View{Status: game.Opening(d.First), Table: d.Table, Seat: game.Referee}
}

func (d staged) Warnings(opening game.Status) []draft.Sentence {
	warnings := d.Muster().Warnings(opening)
	if !opening.Over() && opening.Turn != d.First {
		return append(warnings, draft.Say("editor.valley.skipped", common.SideArg(d.First), words.Thing("Next", room{}.Side(opening.Turn))))
	}
	return warnings
}
