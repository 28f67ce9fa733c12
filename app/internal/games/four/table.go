package four

import (
	"slices"

	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/four"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// meadow is the table's flavour.
type meadow struct{ offshoot.Soldiers }

var key, tower, recruit = guide.Picture("castle-key"), guide.Picture("tower"), guide.Picture("recruit")

var whiteStar = widgets.Sketched{Sketch: table.Rays{Count: 12, Inner: 0.84, Fill: theme.White, Edged: true}}

func star(fill theme.Colour) widgets.Look {
	return widgets.Sketched{Sketch: table.Rays{Count: 5, Inner: 0.5, Fill: fill, Edged: true}}
}

func pennant(side game.Seat) widgets.Picture {
	return guide.Picture(assets.Picture("pennant-" + four.ColourOf(side)))
}

func (meadow) Style() offshoot.Style {
	style := offshoot.Style{Scenery: "scene-four", Stage: "stage-four", Ground: theme.RGB(0xB9D27C), Rim: theme.RGB(0xE3C78F), Ink: theme.Outline, Mark: recruit.Name}
	for side := range style.Marked {
		style.Marked[side] = four.Barracks(game.Seat(side))
	}
	return style
}

func (m meadow) Look(side game.Seat, kind skirmish.Kind, numbering settings.Numbering) widgets.Piece {
	if kind.Rank != skirmish.Cannon {
		return m.Soldiers.Look(side, kind, numbering)
	}
	cannon := regiment.Soldier(side, classic.Bomb, numbering) // which is known by its picture too
	cannon.Face, cannon.Badge = "rank-cannon", "C"
	return cannon
}

func (m meadow) Character(rank skirmish.Rank) (assets.Picture, float32) {
	if rank == skirmish.Cannon {
		return "figure-cannon", 330
	}
	return m.Soldiers.Character(rank)
}

// flags is some pennants, fanned out on a white star, since each has the colour of some tiles.
type flags struct {
	of skirmish.Seats
}

// Draw makes it a sketch.
func (fl flags) Draw(f *widgets.Frame) {
	f.Put(whiteStar, f.Bounds)
	sides := slices.Collect(fl.of.All())
	spread := 0.16 * float32(len(sides)-1)
	for i, side := range sides {
		f.Put(pennant(side), f.Bounds.Scaled(0.86-spread).Moved(0, f.Bounds.H*(0.16*float32(i)-spread/2)))
	}
}

func (meadow) Charm(s offshoot.Scene, _ skirmish.Piece, at game.Square) widgets.Look {
	if borne := s.Field.Tokens.At(at); borne != 0 {
		return widgets.Sketched{Sketch: flags{of: borne}}
	}
	return nil
}

// Token is a flag that lies on the ground, or a golden edge round its bearer.
func (meadow) Token(s offshoot.Scene, at game.Square) widgets.Look {
	if !s.Field.Board.At(at).Empty() {
		return widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: 11, Line: 1.5}
	}
	return widgets.Sketched{Sketch: flags{s.Field.Tokens.At(at)}}
}

func (meadow) Says(s offshoot.Scene, at game.Square) string {
	if s.Field.Tokens.At(at) == 0 {
		return ""
	}
	return s.Say("four.flag_here", seating.Names(s.Settings.Words, s.Players, s.Field.Tokens.At(at).Has))
}

// Progress is a star for each fight won on the way to the key, and then the key, and the recruits that wait.
func (meadow) Progress(s offshoot.Scene, side game.Seat) (looks []widgets.Look) {
	const mostRecruits = 3
	needed, won := s.Field.TowerKey, s.Field.Wins[side]
	switch {
	case s.Field.Census(side).Size() == 0:
		return nil
	case s.Field.HasKey(side):
		looks = []widgets.Look{key}
	default:
		looks = slices.Concat(slices.Repeat([]widgets.Look{star(theme.Sun)}, won), slices.Repeat([]widgets.Look{star(theme.Cream)}, needed-won), []widgets.Look{guide.Picture("ui-lock")})
	}
	return append(looks, slices.Repeat([]widgets.Look{recruit}, min(s.Field.Recruits[side], mostRecruits))...)
}

func (m meadow) Notes(w words.Language, view game.View, numbering settings.Numbering) []offshoot.Note {
	rules, red := viewOf(view).Rules, offshoot.Looks(m, 0, numbering)
	notes := []offshoot.Note{{Look: tower, Text: w.Say("four.note.tower")}}
	if rules.Teams {
		notes = append(notes, offshoot.Note{Look: guide.Picture("ui-handshake"), Text: w.Say("four.note.teams")})
	}
	if rules.TowerKey > 0 {
		notes = append(notes, offshoot.Note{Look: key, Text: w.Say("four.note.key", words.Count(rules.TowerKey))})
	}
	if rules.Recruits > 0 {
		notes = append(notes, offshoot.Note{Look: recruit, Text: w.Say("four.note.recruit", words.Count(rules.Recruits))})
	}
	return append(notes,
		offshoot.Note{Look: red(skirmish.Captain), Text: w.Say("four.note.captain"), About: skirmish.Quick},
		offshoot.Note{Look: red(skirmish.Cannon), Text: w.Say("four.note.cannon"), About: skirmish.Fire})
}

func (meadow) Turn(s offshoot.Scene) offshoot.Turn {
	field, side := s.Field, s.Field.Turn
	tools := []offshoot.Tool{{Verb: skirmish.Hand, Icon: pennant(side).Name, Fits: func(move game.Move) bool {
		return field.Tokens.At(move.From) != 0 && field.Adjoins(move) && !field.Hostile(side, field.Board.At(move.To))
	}}}
	if field.Recruits[side] > 0 { // one who finds its square taken is told so
		tools = append(tools, offshoot.Tool{Verb: skirmish.Recruit, Icon: "recruit", Off: len(field.Lost[side].Ranks()) == 0})
	}
	return offshoot.Turn{Tools: tools}
}

func (meadow) WhyOver(status game.Status) words.Key {
	return map[game.Reason]words.Key{
		four.ReasonTower: "sheet.reason.tower", four.ReasonLastIn: "sheet.reason.last_in", classic.ReasonAgreed: "four.agreed",
	}[status.Reason]
}

func (m meadow) Faults(mover game.Seat, numbering settings.Numbering) guide.Faults {
	ours, other := offshoot.Looks(m, mover, numbering), m.Look(faceoff.Rival(mover), offshoot.Hidden, numbering)
	own := ours(skirmish.Unknown)
	bearer, square := offshoot.Wearing(own, pennant(mover).Name), guide.EmptySquare
	return guide.Faults{
		game.RuleOneStep.Variant("four"):      {own, guide.Allowed(square), guide.Barred(square)},
		{Rule: skirmish.RulePartner}:          {own, guide.Picture("ui-handshake"), m.Look((mover+2)%skirmish.MostSeats, offshoot.Hidden, numbering)},
		{Rule: skirmish.RuleCastle}:           {own, guide.Barred(square), guide.Picture("castle-top")},
		{Rule: skirmish.RuleCannon}:           {ours(skirmish.Cannon), square, square, guide.Allowed(other)},
		{Rule: four.RuleBearer}:               {bearer, guide.Allowed(square), guide.Barred(square)},
		{Rule: four.RuleTower}:                {guide.Barred(own), guide.Allowed(bearer), tower},
		{Rule: four.RuleTowerKey}:             {guide.Picture("fx-clash"), guide.Then, key, tower},
		{Rule: four.RuleHand}:                 {bearer, guide.Picture("hand-flag"), guide.Allowed(own)},
		four.RuleRecruits.Variant("unearned"): {guide.Picture("fx-clash"), guide.Then, recruit},
		four.RuleRecruits.Variant("square"):   {recruit, guide.Barred(own), guide.Allowed(square)},
		four.RuleRecruits.Variant("rank"):     {recruit, guide.Barred(own)},
	}
}
