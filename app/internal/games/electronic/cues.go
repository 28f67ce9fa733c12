package electronic

import (
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
	"dinotable/theme"
	"dinotable/widgets"
)

// The rules that lessons explain, besides the refusals.
const (
	ruleSecretFight game.Rule = "secret_fight"
	ruleMine        game.Rule = "mine"
	ruleSweep       game.Rule = "sweep"
)

// Direct tells only who won. Neither the words nor the sound depend on a rank.
func (console) Direct(s offshoot.Scene, b table.Battle, fought skirmish.Fought) []table.Cue {
	winner := fought.Attacker.Side
	if fought.Outcome == game.DefenderWins {
		winner = fought.Defender.Side
	}
	if b.Topic == offshoot.RuleFlag {
		return s.Play(b)
	}
	if b.Topic = ruleSecretFight; fought.Outcome != game.BothFall {
		b.Clash, b.Verdict = table.Bump, s.Say("electronic.battle.won", s.Players[winner].Named())
	}
	return s.Play(b)
}

func (console) Cues(before, after offshoot.Scene, event game.Event) []table.Cue {
	switch event := event.(type) {
	case electronic.Probed:
		return []table.Cue{probing(before, event)}
	case electronic.Tripped:
		return tripping(after, event)
	}
	return nil
}

// probing sends waves to the neighbour, and the answer pops up over it.
func probing(s offshoot.Scene, probed electronic.Probed) table.Cue {
	return table.Cue{
		Length: table.Millis(1700), Still: 0.9, Sound: sound.Glow, Topic: electronic.RuleProbe,
		Caption: s.Say("electronic.probed", s.Players[probed.By].Named(), words.Text("Answer", s.Say(words.Key("electronic.band."+probed.Band.String())))),
		Draw: func(f *widgets.Frame, t float32) {
			squares := s.Draw(f)
			squares.Draw(f)
			from, to := squares.Place(probed.From), squares.Place(probed.To)
			for i := range 3 {
				if wave := widgets.Span(t, 0.1*float32(i), 0.35+0.1*float32(i)); wave > 0 {
					f.Warp(widgets.Ring{Colour: theme.RGB(0x5FE0E6), Radius: widgets.Round}, to.Size(), from.Toward(to, wave).Scaled(0.4+wave), 1-wave*wave)
				}
			}
			f.Warp(guide.Picture("probe"), from.Size(), from.Scaled(widgets.Pop(widgets.Span(t, 0, 0.15))), 1)
			answer := to.Scaled(1.6)
			f.Warp(bandLook(probed.Band), answer.Size(), answer.Scaled(widgets.Pop(widgets.Span(t, 0.5, 0.7))), 1)
		},
	}
}

// tripping shows where the mine lay, and then acts what it does.
func tripping(after offshoot.Scene, tripped electronic.Tripped) []table.Cue {
	piece := tripped.Piece
	standing := after.With(func(field *skirmish.View) { field.Board.Put(tripped.At, piece) })
	clash, topic, verdict := regiment.Burst, ruleMine, after.Say("electronic.battle.boom", after.Players[piece.Side].Named())
	if tripped.Defused {
		clash, topic, verdict = regiment.Defuse, ruleSweep, after.Say("electronic.battle.swept")
	}
	stage := func(f *widgets.Frame) table.Arena {
		standing.Draw(f).Draw(f)
		return standing.Stage(f, [2]table.Actor{after.Actor(after.Acted(piece, tripped.Defused).Rank), {Picture: "figure-mine", Size: 300}}, [2]bool{!tripped.Defused, tripped.Defused})
	}
	return []table.Cue{
		{Length: table.Millis(700), Still: 1, Sound: sound.Click, Draw: func(f *widgets.Frame, t float32) {
			squares := standing.Draw(f)
			squares.Draw(f)
			at := squares.Place(tripped.At).Scaled(1.5)
			f.Warp(mine, at.Size(), at.Scaled(widgets.Pop(widgets.Span(t, 0, 0.5))), 1)
		}},
		{Length: clash.Length, Sound: clash.Sound, Draw: func(f *widgets.Frame, t float32) { clash.Act(stage(f), t) }},
		{
			Length: table.Millis(1200), Still: 1, Caption: verdict, Topic: topic, Story: clash.Story,
			Draw:    func(f *widgets.Frame, t float32) { clash.Judge(stage(f), t) },
			Closeup: offshoot.Closeup,
		},
	}
}
