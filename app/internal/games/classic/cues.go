package classic

import (
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// The rules that decide special battles, for lessons to explain.
const (
	ruleDefuse             game.Rule = "defuse"
	ruleBombBursts         game.Rule = "bomb"
	ruleSpyStrikes         game.Rule = "spy"
	ruleFlagTaken          game.Rule = "flag"
	ruleAggressorAdvantage game.Rule = "aggressor_advantage"
	ruleSilentDefense      game.Rule = "silent_defense"
)

func (*board) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := sceneOf(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case classic.Moved:
			slide := table.Slide(s.draw, event.Move)
			if event.LastRepeat {
				slide.Caption = s.Say("classic.last_repeat")
			}
			cues = append(cues, slide)
		case classic.Fought:
			cues = append(cues, battle(s, sceneOf(after), event).Cues()...)
		case classic.Rescued:
			cues = append(cues, table.Cue{
				Length: table.Millis(1200), Still: 1, Sound: sound.Treasure, Caption: s.Say("classic.rescued", pieceArg(event.Rank)),
				Draw: func(f *widgets.Frame, t float32) {
					s.draw(f).Draw(f)
					l := layOut(f, before)
					at := widgets.Hop(l.tray(event.By, event.Rank), l.place(event.At), 80, widgets.Span(t, 0, 0.6))
					f.Warp(regiment.Soldier(event.By, event.Rank, s.Settings.Numbering), l.place(event.At).Size(), at, 1)
				},
			})
		}
	}
	return cues
}

func battle(before, after scene, fought classic.Fought) table.Battle {
	if fought.Silent && before.Viewer != game.Referee {
		fought.Defender = classic.Unknown // the scene is for all to see and hear, even on its owner's screen
	}
	w, numbering := before.Settings.Words, before.Settings.Numbering
	survivor, _ := after.piece(fought.To)
	ranks := [2]classic.Rank{fought.Attacker, fought.Defender}
	b := faceoff.Ordinary(table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Moment: before.Moment, Scene: before.draw, Scenery: "stage-field",
		Tray: func(f *widgets.Frame, i int) widgets.Rect {
			return layOut(f, before.Moment).tray(fought.By^game.Seat(i), ranks[i])
		},
	}, [2]game.Seat{fought.By, fought.By.Opponent()}, unitOf(fought.Attacker, numbering), unitOf(fought.Defender, numbering), survivor)
	b.Attacker.Character, b.Attacker.Size = regiment.Character(fought.Attacker)
	b.Defender.Character, b.Defender.Size = regiment.Character(fought.Defender)
	switch {
	case fought.Defender == classic.Flag:
		b.Topic, b.Clash, b.Verdict = ruleFlagTaken, regiment.Capture, w.Say("classic.battle.flag", pieceArg(fought.Attacker))
	case fought.Defender == classic.Bomb && fought.Outcome == game.AttackerWins:
		b.Topic, b.Clash, b.Verdict = ruleDefuse, regiment.Defuse, w.Say("classic.battle.defuse")
	case fought.Defender == classic.Bomb && fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = ruleBombBursts, regiment.Burst, w.Say("classic.battle.burst_once", pieceArg(fought.Attacker))
	case fought.Defender == classic.Bomb:
		b.Topic, b.Clash, b.Verdict = ruleBombBursts, regiment.Burst, w.Say("classic.battle.burst", pieceArg(fought.Attacker))
	case fought.Outcome == game.BothFall && fought.Defender == classic.Unknown && before.view.Rules.SingleUseBombs: // a tie, or a Bomb
		b.Topic, b.Clash, b.Verdict = ruleSilentDefense, table.Tie, w.Say("classic.battle.both_leave")
	case fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = table.RuleTie, table.Tie, w.Say("classic.battle.tie")
	case fought.Attacker == classic.Spy && fought.Defender == classic.Marshal:
		b.Topic, b.Clash, b.Verdict = ruleSpyStrikes, regiment.Sneak, w.Say("classic.battle.spy")
	case fought.Attacker == fought.Defender:
		b.Topic, b.Verdict = ruleAggressorAdvantage, w.Say("classic.battle.aggressor")
	case fought.Defender == classic.Unknown:
		b.Topic = ruleSilentDefense
	}
	b.Brief = b.Clash.Story == table.Everyday && !before.Studying
	return b
}
