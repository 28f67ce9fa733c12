package electronic

import (
	"strings"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// console is the table's flavour.
type console struct{ offshoot.Soldiers }

var mine, knownMine = guide.Picture("mine"), guide.Picture("mine-known")

func bandLook(band electronic.Band) widgets.Picture {
	return guide.Picture(assets.Picture("band-" + band.String()))
}

func (console) Style() offshoot.Style {
	return offshoot.Style{Scenery: "scene-electronic", Stage: "stage-electronic", Ground: theme.RGB(0x8FA6C9), Rim: theme.RGB(0x1E2A4A), Ink: theme.RGB(0x9FEFF2)}
}

func (c console) Character(rank skirmish.Rank) (assets.Picture, float32) {
	if rank == skirmish.Unknown {
		return "figure-secret", 330
	}
	return c.Soldiers.Character(rank)
}

// Charm is a probe's answer, or else the mine that the piece hides.
func (console) Charm(s offshoot.Scene, piece skirmish.Piece, at game.Square) widgets.Look {
	if view, ours := s.View.(electronic.View); ours && view.Bands.At(piece.Origin) != electronic.Unasked {
		return bandLook(view.Bands.At(piece.Origin))
	}
	if s.Field.Tokens.At(at).Has(piece.Side) {
		return widgets.Sketched{Sketch: mineBadge{}}
	}
	return nil
}

// mineBadge has a disc behind the mine, which would else pass for a hat.
type mineBadge struct{}

// Draw makes it a sketch.
func (mineBadge) Draw(f *widgets.Frame) {
	f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 1.5}, f.Bounds.Scaled(0.94))
	f.Put(mine, f.Bounds.Scaled(0.8))
}

func (console) Token(s offshoot.Scene, at game.Square) widgets.Look {
	view := viewOf(s.View)
	return widgets.Sketched{Sketch: minedSquare{sprung: view.Sprung.At(at)}}
}

// minedSquare shows round the edge of a piece that stands on it.
type minedSquare struct{ sprung bool }

// Draw makes it a sketch.
func (m minedSquare) Draw(f *widgets.Frame) {
	look, fill := mine, theme.RGB(0xFFE9A8)
	if m.sprung {
		look, fill = knownMine, theme.RGB(0xFFC9B8)
	}
	f.Put(widgets.Box{Fill: fill, Edge: theme.Outline, Radius: f.Bounds.W / 8, Line: 1.5}, f.Bounds)
	f.Put(look, f.Bounds.Scaled(0.84))
}

// Says names a hidden mine only where nobody else can hear.
func (console) Says(s offshoot.Scene, at game.Square) string {
	view, piece := viewOf(s.View), s.Field.Board.At(at)
	var said []string
	if band := view.Bands.At(piece.Origin); !piece.Empty() && band != electronic.Unasked {
		said = append(said, s.Say(words.Key("electronic.band."+band.String())))
	}
	if view.Tokens.At(at) != 0 && (s.Alone || view.Sprung.At(at)) {
		said = append(said, s.Say("electronic.mined"))
	}
	return strings.Join(said, " ")
}

func (console) Progress(offshoot.Scene, game.Seat) []widgets.Look { return nil }
func (console) WhyOver(game.Status) words.Key                     { return "" }

// SitOut spares the Miners, without whom a Flag behind mines could not be taken.
func (console) SitOut() [][]skirmish.Rank {
	return [][]skirmish.Rank{{skirmish.Marshal}, {skirmish.General, skirmish.Colonel}, {skirmish.Major, skirmish.Captain}}
}

func (console) Notes(w words.Language, view game.View, _ settings.Numbering) (notes []offshoot.Note) {
	rules := viewOf(view).Rules
	for band := electronic.High; band > electronic.Unasked && rules.Probes; band-- {
		notes = append(notes, offshoot.Note{Look: bandLook(band), Text: w.Say(words.Key("electronic.band." + band.String()))})
	}
	if rules.Mines > 0 {
		notes = append(notes, offshoot.Note{Look: mine, Text: w.Say("electronic.note.mine")}, offshoot.Note{Look: knownMine, Text: w.Say("electronic.note.known")})
	}
	return append(notes, offshoot.Note{Look: guide.Picture("figure-secret"), Text: w.Say("electronic.note.secret")})
}

func (console) Turn(s offshoot.Scene) (turn offshoot.Turn) {
	if viewOf(s.View).Rules.Probes {
		turn.Tools = []offshoot.Tool{{Verb: skirmish.Probe, Icon: "probe", Fits: func(move game.Move) bool {
			return s.Field.Adjoins(move) && s.Field.Hostile(s.Field.Turn, s.Field.Board.At(move.To))
		}}}
	}
	return turn
}

func (c console) Faults(mover game.Seat, numbering settings.Numbering) guide.Faults {
	ours, probe := offshoot.Looks(c, mover, numbering), guide.Picture("probe")
	return guide.Faults{
		game.RuleImmobile.Variant("flag"):         {ours(skirmish.Flag), guide.Barred(guide.Ahead)},
		electronic.RuleProbe.Variant("off"):       {guide.Barred(probe)},
		electronic.RuleProbe.Variant("neighbour"): {ours(skirmish.Unknown), probe, guide.Allowed(c.Look(mover.Opponent(), offshoot.Hidden, numbering))},
	}
}
