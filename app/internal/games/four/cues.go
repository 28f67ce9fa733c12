package four

import (
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/four"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

var volley = table.Clash{Length: table.Millis(1500), Sound: sound.Boom, Act: actVolley, Story: table.Notable}

// actVolley has the Cannon fire, and the kick knock it over too.
func actVolley(a table.Arena, t float32) {
	const shot, hit = 0.15, 0.4
	cannon, target := table.Pose{Mood: assets.Fierce, Squash: 0.2 * widgets.Arc(widgets.Span(t, 0, shot))}, table.Pose{}
	if t > shot {
		cannon = table.Thrown(0, widgets.Span(t, shot, 1))
	}
	if t > hit {
		target = table.Thrown(0, widgets.Span(t, hit, 1))
	}
	a.Act(a.Actors[0], cannon)
	a.Act(a.Actors[1], target)
	from, y := a.Front(0, 0)
	to, _ := a.Front(1, 0)
	if flown := widgets.Span(t, shot, hit); flown > 0 && flown < 1 {
		a.Prop(guide.Picture("fx-cannonball"), from+(to-from)*flown, y-70*widgets.Arc(flown), 110, 1)
	}
	a.Flash("fx-puff", from, y, 240, widgets.Span(t, shot, 0.6))
	a.Flash("fx-boom", to, y, 380, widgets.Span(t, hit, 0.95))
}

func (meadow) Direct(s offshoot.Scene, b table.Battle, fought skirmish.Fought) []table.Cue {
	if fought.Defender.Rank == skirmish.Cannon {
		b.Topic = skirmish.RuleCannon
	}
	if fought.Attacker.Rank != skirmish.Cannon {
		return s.Play(b)
	}
	b.Topic, b.Clash, b.Verdict = skirmish.RuleCannon, volley, s.Say("four.battle.shot", s.Piece(fought.Defender.Rank))
	cues := s.Play(b)
	cues[0].Draw = func(f *widgets.Frame, t float32) { // the Cannon stays, and its ball goes
		squares := s.Draw(f)
		squares.Draw(f)
		from := squares.Place(fought.From).Scaled(0.7)
		f.Put(guide.Picture("fx-cannonball"), widgets.Hop(from, squares.Place(fought.To).Scaled(0.7), 30, t))
	}
	return cues
}

func (meadow) Cues(before, after offshoot.Scene, event game.Event) []table.Cue {
	switch event := event.(type) {
	case skirmish.Moved:
		if event.To == after.Field.Keep {
			return []table.Cue{climbing(after, event.Piece.Side)}
		}
	case four.Handed:
		return []table.Cue{handing(before, event)}
	case four.Recruited:
		return []table.Cue{recruiting(before, event.Piece)}
	case four.Earned:
		return earning(after, event)
	case four.Skipped:
		return []table.Cue{news(after, event.Seat, "four.skipped", guide.Picture("ui-pause"), assets.Sulk, sound.Miss)}
	case four.WentOut:
		return []table.Cue{news(after, event.Seat, guide.When(event.Resigned, "classic.end.resigned", "four.went_out"), guide.Picture("ui-resign"), assets.Sulk, sound.Miss)}
	}
	return nil
}

// climbing raises the tower out of the board, and the flag on it.
func climbing(s offshoot.Scene, side game.Seat) table.Cue {
	middle := func(squares table.Board) widgets.Rect { return squares.Place(s.Field.Keep).Scaled(6) }
	return table.Cue{
		Length: table.Millis(2000), Still: 0.8, Sound: sound.Treasure, Story: table.Memorable, Caption: s.Say("sheet.reason.tower"),
		Closeup: func(f *widgets.Frame) widgets.Rect {
			return middle(s.Draw(&widgets.Frame{Bounds: f.Bounds})).Scaled(1.5)
		},
		Draw: func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f)
			at := middle(squares)
			f.Warp(table.Sun, at.Size(), at.Scaled(1.3*widgets.Pop(widgets.Span(t, 0, 0.3))), 1)
			f.Warp(tower, at.Size(), at.Scaled(widgets.Pop(widgets.Span(t, 0, 0.3))), 1)
			flag := at.Scaled(0.5)
			f.Warp(pennant(side), flag.Size(), flag.Moved(at.W*0.14, -at.H*0.45*widgets.Ease(widgets.Span(t, 0.3, 0.7))), widgets.Span(t, 0.25, 0.35))
			f.Burst(guide.Picture("fx-sparkle"), at.Centre(), 12, at.W*0.16, at.W*0.8, widgets.Span(t, 0.55, 1))
		},
	}
}

func handing(before offshoot.Scene, handed four.Handed) table.Cue {
	s := before.With(func(field *skirmish.View) { field.Tokens.Put(handed.From, 0) })
	return table.Cue{
		Length: table.Millis(800), Still: 1, Sound: sound.Whoosh, Quiet: true, Topic: four.RuleHand, Caption: s.Say("four.handed", s.Players[handed.By].Named()),
		Draw: func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f)
			f.Put(widgets.Sketched{Sketch: flags{of: handed.Flags}}, widgets.Hop(squares.Place(handed.From), squares.Place(handed.To), 50, t))
		},
	}
}

func recruiting(s offshoot.Scene, piece skirmish.Piece) table.Cue {
	return table.Cue{
		Length: table.Millis(1300), Still: 1, Sound: sound.Treasure, Topic: four.RuleRecruits, Caption: s.Say("four.recruited", s.Piece(piece.Rank)),
		Draw: func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f)
			home := squares.Place(piece.Origin)
			f.Warp(s.Look(piece, piece.Kind, piece.Origin), home.Size(), widgets.Hop(s.Tray(f, piece.Side, piece.Rank), home, 80, widgets.Span(t, 0, 0.6)), 1)
		},
	}
}

func earning(s offshoot.Scene, earned four.Earned) (cues []table.Cue) {
	if earned.Key {
		cue := news(s, earned.By, "four.earned.key", key, assets.Cheer, sound.Treasure)
		cue.Topic, cue.Story = four.RuleTowerKey, table.Notable
		cues = append(cues, cue)
	}
	if earned.Recruit {
		cue := news(s, earned.By, "four.earned.recruit", recruit, assets.Cheer, sound.Cheer)
		cue.Topic = four.RuleRecruits
		cues = append(cues, cue)
	}
	return cues
}

// news shows a picture over the board beside a player's face, and flies it to her card.
func news(s offshoot.Scene, seat game.Seat, text words.Key, look widgets.Look, mood assets.Mood, effect sound.Effect) table.Cue {
	const size = 190
	s.Moment = s.Feeling(seat, mood)
	return table.Cue{
		Length: table.Millis(1500), Still: 0.5, Sound: effect, Caption: s.Say(text, s.Players[seat].Named()),
		Draw: func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f)
			middle, gone := squares.Place(s.Field.Keep).Centre().Around(size, size), widgets.Ease(widgets.Span(t, 0.7, 1))
			at := middle.Scaled(widgets.Pop(widgets.Span(t, 0, 0.2))).Toward(s.Face(f, seat), gone)
			f.Warp(whiteStar, middle.Size(), at.Scaled(1.3), 1-gone)
			f.Warp(look, middle.Size(), at.Scaled(0.85), 1)
			f.Warp(s.Players[seat].Feeling(mood), middle.Size(), at.Scaled(0.55).Moved(-at.W/2, at.H*0.3), 1-gone)
		},
	}
}
