package offshoot

import (
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

func (b *board) Cues(before, after table.Moment, events []game.Event) (cues []table.Cue) {
	was, is := sceneOf(before, b.flavour), sceneOf(after, b.flavour)
	for _, event := range events {
		switch event := event.(type) {
		case skirmish.Moved:
			cues = append(append(cues, was.slide(event)), b.flavour.Cues(was, is, event)...)
		case skirmish.Fought:
			cues = append(cues, b.flavour.Direct(was, was.battle(is, event), event)...)
		default:
			cues = append(cues, b.flavour.Cues(was, is, event)...)
		}
	}
	return cues
}

// slide turns a piece up for as long as it uses a power.
func (s Scene) slide(moved skirmish.Moved) table.Cue {
	cue := table.Slide(s.Draw, moved.Move)
	if !s.Field.Adjoins(moved.Move) && moved.Piece.Seen {
		power, face := moved.Piece.Power, s.Look(moved.Piece, moved.Piece.Kind, moved.From)
		cue.Length, cue.Sound, cue.Still, cue.Quiet = table.Millis(1100), sound.Whoosh, 0.9, true
		cue.Caption, cue.Topic = s.Say(words.Key("offshoot.uses."+power.String()), s.Piece(moved.Piece.Rank)), game.Rule(power.String())
		cue.Draw = func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f, moved.From)
			from, height := squares.Place(moved.From), float32(10)
			if power == skirmish.Fly {
				height = 90
			}
			back, _ := squares.Piece(moved.From)
			f.Flip(back, face, from.Size(), widgets.Hop(from, squares.Place(moved.To), height, widgets.Span(t, 0.25, 0.8)), widgets.Span(t, 0, 0.2))
		}
	}
	if moved.LastRepeat {
		cue.Caption, cue.Quiet = s.Say("classic.last_repeat"), false
	}
	return cue
}

// The rules that decide the battles which all the offshoots have.
const (
	RuleSpy  game.Rule = "spy"
	RuleFlag game.Rule = "flag"
)

// battle casts a fight as far as its ranks may be shown. Its verdict is spoken, so it goes by what everybody has seen.
func (s Scene) battle(after Scene, fought skirmish.Fought) table.Battle {
	pieces := [2]skirmish.Piece{fought.Attacker, fought.Defender}
	kinds := [2]skirmish.Kind{
		s.Acted(fought.Attacker, !s.Field.Blind || !s.Field.Adjoins(fought.Move)),
		s.Acted(fought.Defender, !s.Field.Blind || fought.Defender.Rank == skirmish.Flag),
	}
	survivor := pieces[0]
	if fought.Outcome == game.DefenderWins {
		survivor = pieces[1]
	}
	unit := func(i int) faceoff.Unit { return unitOf(s.flavour, kinds[i], s.Field.Seats, s.Settings.Numbering) }
	b := faceoff.Ordinary(table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Moment: s.Moment, Scene: s.Draw, Scenery: s.flavour.Style().Stage,
		Tray: func(f *widgets.Frame, i int) widgets.Rect { return s.Tray(f, pieces[i].Side, pieces[i].Rank) },
	}, [2]game.Seat{pieces[0].Side, pieces[1].Side}, unit(0), unit(1), after.Look(survivor, after.Shown(survivor), fought.To))
	b.Attacker.Character, b.Attacker.Size = s.flavour.Character(kinds[0].Rank)
	b.Defender.Character, b.Defender.Size = s.flavour.Character(kinds[1].Rank)
	switch open := pieces[0].Seen && pieces[1].Seen; {
	case fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = table.RuleTie, table.Tie, s.Say("classic.battle.tie")
	case pieces[1].Rank == skirmish.Flag:
		b.Topic, b.Clash, b.Verdict = RuleFlag, regiment.Capture, s.Say("offshoot.battle.takes", s.Players[pieces[0].Side].Named(), s.Piece(skirmish.Flag))
	case open && pieces[0].Rank == skirmish.Spy && pieces[1].Rank == skirmish.Marshal:
		b.Topic, b.Clash = RuleSpy, regiment.Sneak
	}
	return b
}

// Play is a battle's cues. An everyday one is brief, outside a lesson or a review.
func (s Scene) Play(b table.Battle) []table.Cue {
	b.Brief = b.Clash.Story == table.Everyday && !s.Studying
	return b.Cues()
}

// Stage raises a small stage over the table, for two actors who are no fighters. The first stands on the left.
func (s Scene) Stage(f *widgets.Frame, cast [2]table.Actor, lost [2]bool) table.Arena {
	const apart = 245
	arena := table.Arena{Diorama: table.NewDiorama(f, stageWidth), Actors: cast, Lost: lost}
	arena.Actors[0].X, arena.Actors[1].X, arena.Actors[1].FacesLeft = table.Middle-apart, table.Middle+apart, true
	arena.Raise(s.flavour.Style().Stage, 1)
	return arena
}

const stageWidth = 760

// Closeup is the part of a Stage where things happen.
func Closeup(f *widgets.Frame) widgets.Rect { return table.NewDiorama(f, stageWidth).Closeup() }

// Actor is who plays a rank on a Stage.
func (s Scene) Actor(rank skirmish.Rank) (actor table.Actor) {
	actor.Picture, actor.Size = s.flavour.Character(rank)
	return actor
}
