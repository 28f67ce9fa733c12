package pebbles

import (
	"slices"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/widgets"
)

// heap is a position in the editor. The eraser takes a pebble off it.
type heap struct {
	setup rules.Setup
}

func (room) NewDraft(setup game.Setup) draft.Draft { return heap{*setupOf(setup)} }

func (h heap) Position() game.Position { return h.setup.Start }
func (h heap) Setup() game.Setup       { return &h.setup }
func (h heap) Turn() game.Seat {
	return game.Seat(max(0, slices.Index(rules.Seats, h.setup.Start.Turn)))
}
func (h heap) Move(_, _ draft.Place) draft.Edit              { return draft.Edit{Draft: h} }
func (heap) At(draft.Place, settings.Numbering) widgets.Look { return nil }
func (heap) Kits(settings.Numbering) []draft.Kit             { return nil }
func (heap) DrawPalette(p *draft.Palette)                    { p.Basics(0) }
func (heap) Warnings(game.Status) []draft.Sentence           { return nil }
func (heap) Obstacle() draft.Sentence                        { return nil }

func (h heap) View() game.View {
	return rules.View{Status: game.Opening(h.Turn()), Left: h.setup.Rules.Heap - h.setup.Start.Taken}
}

func (h heap) With(from game.Position) draft.Draft {
	if start, ok := from.(rules.Start); ok {
		h.setup.Start = rules.Start{Turn: start.Turn, Taken: min(start.Taken, h.setup.Rules.Heap-1)}
	}
	return h
}

func (h heap) WithTurn(seat game.Seat) draft.Draft {
	return h.With(rules.Start{Turn: rules.Seats[seat], Taken: h.setup.Start.Taken})
}

func (h heap) Erase(draft.Place) draft.Edit {
	return draft.Edit{Draft: h.With(rules.Start{Turn: h.setup.Start.Turn, Taken: h.setup.Start.Taken + 1})}
}

func (h heap) Cleared() draft.Edit { return draft.Edit{Draft: h.With(rules.Start{})} }
