package legends

import (
	"strings"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// glade is the table's flavour.
type glade struct{}

var creatures = [skirmish.Ranks]string{
	"", "pixie", "unicorn", "wizard", "gnome", "elf", "knight", "troll", "griffin", "giant", "dragon", "magic", "castle", "hidden",
}

func badge(power skirmish.Power) widgets.Picture {
	return guide.Picture(assets.Picture("power-" + power.String()))
}

// explain says in a sentence what a power does.
func explain(w words.Language, power skirmish.Power) string {
	return w.Say(words.Key("legends.power." + power.String()))
}

func groundName(w words.Language, made skirmish.Ground) string {
	return w.Say(words.Key("legends.ground." + made.String()))
}

// Look always wears the strength, whichever way classic's ranks are numbered: home ground adds to it.
func (g glade) Look(side game.Seat, kind skirmish.Kind, _ settings.Numbering) widgets.Piece {
	piece := regiment.Soldier(side, classic.Rank(kind.Rank), settings.Modern)
	if kind.Rank == skirmish.Unknown {
		return piece
	}
	if piece.Face, _ = g.Character(kind.Rank); kind.Rank.Mobile() {
		piece.Tint = theme.Colour{}
	} else {
		piece.Badge = strings.ToUpper(creatures[kind.Rank][:1])
	}
	if kind.Power != skirmish.NoPower {
		piece.Charm = badge(kind.Power)
	}
	return piece
}

func (glade) Noun(rank skirmish.Rank) words.Noun {
	if rank == skirmish.Unknown {
		return words.Piece("legend", rank)
	}
	return words.NounIn("legend", creatures[rank])
}

func (glade) Character(rank skirmish.Rank) (assets.Picture, float32) {
	size := float32(320)
	if rank.Mobile() {
		size = 250 + 15*float32(rank)
	}
	return assets.Picture("legend-" + creatures[rank]), size
}

func (glade) Style() offshoot.Style {
	return offshoot.Style{Scenery: "scene-legends", Stage: "stage-legends", Ground: theme.RGB(0xB9AFCB), Rim: theme.RGB(0x5B4486), Ink: theme.Cream, Margin: 0.07}
}

func (glade) Charm(offshoot.Scene, skirmish.Piece, game.Square) widgets.Look { return nil }
func (glade) Token(offshoot.Scene, game.Square) widgets.Look                 { return nil }
func (glade) Progress(offshoot.Scene, game.Seat) []widgets.Look              { return nil }

func (glade) SitOut() [][]skirmish.Rank {
	return [][]skirmish.Rank{{skirmish.Marshal, skirmish.General}, {skirmish.Colonel}, {skirmish.Major}}
}

func (glade) Says(s offshoot.Scene, at game.Square) string {
	if !s.Field.Ground(at).Open() {
		return ""
	}
	said := groundName(s.Settings.Words, s.Field.Ground(at)) + "."
	if piece := s.Field.Board.At(at); s.MayTell(piece) && piece.Power != skirmish.NoPower {
		said += " " + explain(s.Settings.Words, piece.Power)
	}
	return said
}

// Notes has one note for the four kinds of home ground.
func (glade) Notes(w words.Language, view game.View, _ settings.Numbering) (notes []offshoot.Note) {
	last := skirmish.Dispel
	if viewOf(view).Rules.Powers {
		last = skirmish.Fly
	}
	for power := skirmish.Charge; power <= last; power++ {
		notes = append(notes, offshoot.Note{Look: badge(power), Text: explain(w, power), About: power})
	}
	if last == skirmish.Fly {
		notes = append(notes, offshoot.Note{Look: widgets.Sketched{Sketch: homes{}}, Text: w.Say("legends.note.home"), About: skirmish.ForestHome})
	}
	return notes
}

// homes is the four badges of home ground.
type homes struct{}

// Draw makes it a sketch.
func (homes) Draw(f *widgets.Frame) {
	for i, at := range f.Bounds.Cells(2, 2, 0) {
		f.Put(badge(skirmish.ForestHome+skirmish.Power(i)), at)
	}
}

func (glade) Turn(s offshoot.Scene) offshoot.Turn {
	switch view := viewOf(s.View); {
	case view.Again:
		return offshoot.Turn{Only: &view.Striker, Prompt: "legends.again", Tools: []offshoot.Tool{{Verb: skirmish.Pass, Icon: "ui-next"}}}
	case view.Rules.Powers:
		return offshoot.Turn{Tools: []offshoot.Tool{{Verb: skirmish.See, Icon: "power-vision", Fits: func(move game.Move) bool {
			return legends.InSight(move) && s.Field.Hostile(s.Field.Turn, s.Field.Board.At(move.To))
		}}}}
	}
	return offshoot.Turn{}
}

func (glade) WhyOver(status game.Status) words.Key {
	if status.Reason == legends.ReasonCastle {
		return "sheet.reason.castle"
	}
	return ""
}

func (g glade) Faults(mover game.Seat, numbering settings.Numbering) guide.Faults {
	ours, other := offshoot.Looks(g, mover, numbering), g.Look(mover.Opponent(), offshoot.Hidden, numbering)
	own := ours(skirmish.Unknown)
	return guide.Faults{
		game.RuleImmobile.Variant("magic_or_castle"): {ours(legends.Magic), ours(legends.Castle), guide.Barred(guide.Ahead)},
		{Rule: skirmish.RulePower}:                   {own, guide.Allowed(guide.EmptySquare), guide.Barred(guide.EmptySquare)},
		legends.RuleVision.Variant("near"):           {badge(skirmish.Vision), guide.EmptySquare, guide.Allowed(other)},
		legends.RuleVision.Variant("power"):          {own, guide.Barred(badge(skirmish.Vision))},
		legends.RuleAgain.Variant("first"):           {badge(skirmish.Again), guide.Against, guide.Allowed(other)},
		legends.RuleAgain.Variant("pass"):            {guide.Barred(guide.Picture("ui-pause")), own, guide.Allowed(guide.Ahead)},
	}
}
