package junior

import (
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/look"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Cues animates an action.
func (*Triumph) Cues(before, after table.Moment, events []game.Event) []table.Cue {
	s := triumphScene(before)
	var cues []table.Cue
	for _, event := range events {
		switch event := event.(type) {
		case triumph.Moved:
			slide := table.Slide(s.draw, event.Move)
			if event.LastRepeat {
				slide.Caption = before.Say("valley.triumph.last_repeat")
			}
			cues = append(cues, slide)
		case triumph.Fought:
			cues = append(cues, battle(s, triumphScene(after), event).Cues()...)
		case junior.Picked:
			cues = append(cues, s.pickCues(event)...)
			s.Eggs[event.By.Opponent()][event.Volcano] = junior.NoEgg
		case triumph.Struck:
			meteor := s.meteorCue(func(l layout) widgets.Point { return l.place(event.At).Centre() })
			meteor.Caption = before.Say("valley.triumph.struck", dinosaur(event.Species))
			cues = append(cues, meteor)
		case triumph.Skipped:
			cues = append(cues, table.Cue{
				Length: table.Millis(1400), Still: 1, Sound: sound.Miss,
				Caption: before.Say("valley.triumph.skipped", after.Players[event.Side].Named()),
				Draw: func(f *widgets.Frame, _ float32) {
					seat := triumphScene(after).drawAll(f).seat(event.Side)
					f.Put(widgets.Picture{Name: "ui-stop"}, seat.Centre().Around(110, 110))
				},
			})
		}
	}
	return cues
}

func battle(before, after scene, fought triumph.Fought) table.Battle {
	w := before.Settings.Words
	survivor, _ := after.piece(fought.To)
	species := [2]junior.Species{fought.Attacker, fought.Defender}
	fighter := func(side game.Seat, species junior.Species) table.Fighter {
		return table.Fighter{Side: side, Face: look.Dinosaur(side, species), After: survivor, Name: w.Name(words.Species(species))}
	}
	b := table.Battle{
		Move: fought.Move, Outcome: fought.Outcome, Scene: before.draw, Clash: table.Bump, Topic: lesson.Battle, Words: w,
		Attacker: fighter(fought.By, fought.Attacker), Defender: fighter(fought.By.Opponent(), fought.Defender),
		Tray: func(f *widgets.Frame, i int) widgets.Rect {
			return before.tray(layOut(f, seatGap), fought.By^game.Seat(i), species[i])
		},
	}
	winner, loser := fought.Attacker, fought.Defender
	if fought.Outcome == game.DefenderWins {
		winner, loser = loser, winner
	}
	switch b.Verdict = table.Beats(w, words.Species(winner), words.Species(loser)); {
	case fought.Outcome == game.BothFall:
		b.Topic, b.Clash, b.Verdict = lesson.Tie, table.Tie, before.Say("valley.triumph.tie")
	case loser == junior.Rock:
		b.Topic, b.Clash, b.Verdict = lesson.RockSmash, table.Smash, before.Say("valley.triumph.smash")
	case winner == junior.Rock:
		b.Topic, b.Clash, b.Verdict = lesson.RockHolds, table.Bonk, before.Say("valley.triumph.bonk", dinosaur(loser))
	case winner < loser:
		b.Topic, b.Clash, b.Verdict = lesson.Swarm, table.Swarm, before.Say("valley.triumph.swarm")
	}
	return b
}
