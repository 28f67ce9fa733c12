package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// The room on a kit's page. Either paper has that much, so a part is the same size on both.
const (
	KitWidth  = 522
	KitHeight = 640
)

// Parts is what a game's kit holds.
type Parts struct {
	Board   Board // zero if it needs none
	Batches []Batch
	Tips    []Tip
}

// Tip says how to do on paper something that the window does by itself.
type Tip struct {
	Look widgets.Look
	Says words.Key
}

// Drawing fills an area of a page.
type Drawing func(*Page, widgets.Rect)

// Batch is parts of one size and make. They are printed edge to edge, so that one cut serves two.
type Batch struct {
	name   words.Key
	sample widgets.Look
	craft  craft
	size   point
	parts  []Drawing
}

// Cutouts prints a kit to cut, fold and glue: all that one table needs to play under the house rules.
func Cutouts(g Game, setup game.Setup, o Options) ([]byte, error) {
	if err := check(setup); err != nil {
		return nil, err
	}
	parts := g.Cutouts(setup, o)
	directions, pages := parts.layOut()
	p := newPage(o, o.Name(words.Game(g.Kind()))+": "+o.Say("cutouts.sort"))
	p.Game = g
	for i, page := range pages {
		title := page.title(o.Language)
		if i == 0 {
			title = o.Say("cutouts.title")
		}
		p.turnTo("cutouts.sort", title, o.Say("cutouts.footnote", words.Number("Page", i+1), words.Number("Pages", len(pages))))
		room := p.Free.Centre().Around(KitWidth, KitHeight)
		if i == 0 {
			p.directions(parts, directions.Moved(room.X, room.Y))
		}
		for _, part := range page.parts {
			part.draw(p, part.at.Moved(room.X, room.Y))
		}
	}
	return p.finish()
}
