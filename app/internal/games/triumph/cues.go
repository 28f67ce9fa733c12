package triumph

import (
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// The rules that decide special battles, for lessons to explain.
const (
	ruleRockSmash game.Rule = "rock_smash"
	ruleRockHolds game.Rule = "rock_holds"
	ruleSwarm     game.Rule = "swarm" // a Pterodactyl beats the T. rex
)

func (*board) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := sceneOf(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case triumph.Moved:
			slide := table.Slide(s.Draw, event.Move)
			if event.LastRepeat {
				slide.Caption = before.Say("junior.triumph.last_repeat")
			}
			cues = append(cues, slide)
		case triumph.Fought:
			cues = append(cues, battle(s, sceneOf(after), event).Cues()...)
		case junior.Picked:
			cues = append(cues, s.PickCues(event)...)
			s.Eggs[event.By.Opponent()][event.Volcano] = junior.NoEgg
		case triumph.Struck:
			meteor := s.StruckCue(event.At, event.Species)
			meteor.Caption = before.Say("junior.triumph.struck", common.DinosaurArg(event.Species))
			cues = append(cues, meteor)
		case triumph.Skipped:
			cues = append(cues, table.Cue{
				Length: table.Millis(1400), Still: 1, Sound: sound.Miss,
				Caption: before.Say("junior.triumph.skipped", after.Players[event.Side].Named()),
				Draw: func(f *widgets.Frame, _ float32) {
					face := sceneOf(after.Feeling(event.Side, assets.Sulk)).DrawAll(f).Face(event.Side)
					f.Put(widgets.Picture{Name: "ui-stop"}, face.At(0.85, 0.2).Around(64, 64))
				},
			})
		}
	}
	return cues
}

func battle(before, after common.Scene, fought triumph.Fought) table.Battle {
	survivor, _ := after.Piece(fought.To)
	species := [2]junior.Species{fought.Attacker, fought.Defender}
	b := faceoff.Ordinary(table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Moment: before.Moment, Scene: before.Draw, Scenery: "stage-jungle",
		Tray: func(f *widgets.Frame, i int) widgets.Rect {
			return after.Tray(after.LayOut(f), fought.By^game.Seat(i), species[i])
		},
	}, [2]game.Seat{fought.By, fought.By.Opponent()}, common.UnitOf(fought.Attacker), common.UnitOf(fought.Defender), survivor)
	b.Attacker.Character, b.Attacker.Size = common.Character(fought.Attacker)
	b.Defender.Character, b.Defender.Size = common.Character(fought.Defender)
	if fought.Defender == junior.Rock { // it stops even the strongest, so the smash is seen to be an exception
		b.Defender.Strength = common.Strength(junior.Rock)
	}
	switch won := fought.Outcome == game.AttackerWins; {
	case fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = table.RuleTie, table.Tie, before.Say("junior.triumph.tie")
	case fought.Defender == junior.Rock && won:
		b.Topic, b.Clash, b.Verdict = ruleRockSmash, smash, before.Say("junior.triumph.smash")
	case fought.Defender == junior.Rock:
		b.Topic, b.Clash, b.Verdict = ruleRockHolds, bonk, before.Say("junior.triumph.bonk", common.DinosaurArg(fought.Attacker))
	case won == (fought.Attacker < fought.Defender): // the weaker wins
		b.Topic, b.Clash, b.Verdict = ruleSwarm, swarm, before.Say("junior.triumph.swarm")
	}
	return b
}
