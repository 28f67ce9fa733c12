package classic

import (
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// Cues animates an action.
func (*Classic) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := sceneOf(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case classic.Moved:
			slide := table.Slide(s.draw, event.Move)
			if event.LastRepeat {
				slide.Caption = s.Say("field.last_repeat")
			}
			cues = append(cues, slide)
		case classic.Fought:
			cues = append(cues, battle(s, sceneOf(after), event).Cues()...)
		case classic.Rescued:
			cues = append(cues, table.Cue{
				Length: table.Millis(1200), Still: 1, Sound: sound.Treasure, Caption: s.Say("field.rescued", piece(event.Rank)),
				Draw: func(f *widgets.Frame, t float32) {
					s.draw(f).Draw(f)
					l := layOut(f, before)
					at := widgets.Hop(l.tray(event.By, event.Rank), l.place(event.At), 80, widgets.Span(t, 0, 0.6))
					f.Warp(look.Soldier(event.By, event.Rank, s.Settings.Numbering), l.place(event.At).Size(), at, 1)
				},
			})
		}
	}
	return cues
}

func piece(rank classic.Rank) words.Arg { return words.Thing("Piece", words.Rank(rank)) }

func battle(before, after scene, fought classic.Fought) table.Battle {
	if fought.Silent && before.Viewer != game.Referee {
		fought.Defender = classic.Unknown // the scene is for all to see and hear, even on its owner's screen
	}
	w := before.Settings.Words
	survivor, _ := after.piece(fought.To)
	ranks := [2]classic.Rank{fought.Attacker, fought.Defender}
	fighter := func(side game.Seat, rank classic.Rank) table.Fighter {
		return table.Fighter{Side: side, Face: look.Soldier(side, rank, before.Settings.Numbering), After: survivor, Name: w.Name(words.Rank(rank))}
	}
	b := table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Scene: before.draw, Clash: table.Bump, Topic: lesson.Battle, Words: w,
		Attacker: fighter(fought.By, fought.Attacker), Defender: fighter(fought.By.Opponent(), fought.Defender),
		Tray: func(f *widgets.Frame, i int) widgets.Rect {
			return layOut(f, before.Moment).tray(fought.By^game.Seat(i), ranks[i])
		},
	}
	winner, loser := fought.Attacker, fought.Defender
	if fought.Outcome == game.DefenderWins {
		winner, loser = loser, winner
	}
	switch b.Verdict = table.Beats(w, words.Rank(winner), words.Rank(loser)); {
	case fought.Defender == classic.Flag:
		b.Topic, b.Clash, b.Verdict = lesson.FlagTaken, table.Capture, w.Say("field.battle.flag", piece(winner))
	case fought.Defender == classic.Bomb && fought.Outcome == game.AttackerWins:
		b.Topic, b.Clash, b.Verdict = lesson.Defuse, table.Defuse, w.Say("field.battle.defuse")
	case fought.Defender == classic.Bomb && fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = lesson.BombBursts, table.Burst, w.Say("field.battle.burst_once", piece(fought.Attacker))
	case fought.Defender == classic.Bomb:
		b.Topic, b.Clash, b.Verdict = lesson.BombBursts, table.Burst, w.Say("field.battle.burst", piece(fought.Attacker))
	case fought.Outcome == game.BothFall && fought.Defender == classic.Unknown && before.view.Rules.SingleUseBombs: // a tie, or a Bomb
		b.Topic, b.Clash, b.Verdict = lesson.SilentDefense, table.Tie, w.Say("field.battle.both_leave")
	case fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = lesson.Tie, table.Tie, w.Say("field.battle.tie")
	case winner == classic.Spy && loser == classic.Marshal:
		b.Topic, b.Clash, b.Verdict = lesson.SpyStrikes, table.Sneak, w.Say("field.battle.spy")
	case winner == loser:
		b.Topic, b.Verdict = lesson.AggressorAdvantage, w.Say("field.battle.aggressor")
	case fought.Defender == classic.Unknown:
		b.Topic = lesson.SilentDefense
	}
	return b
}
