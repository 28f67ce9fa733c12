package classic

import (
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

func (room) Tips(m coach.Moment) (tips []coach.Tip) {
	for _, event := range m.Events {
		switch event := event.(type) {
		case classic.Moved:
			if event.From.Distance(event.To) > 1 {
				scout := regiment.Soldier(event.By, classic.Scout, m.Numbering)
				tips = append(tips, coach.Tip{Name: "scout", Picture: guide.Strip{scout, guide.Then, guide.Then, guide.Then}, Places: coach.Squares(event.To, event.From)})
			}
			if event.LastRepeat {
				tips = append(tips, faceoff.RepeatTip(event.To))
			}
		case classic.Fought:
			tips = append(tips, battleTip(event, m.Numbering))
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	return append(tips, turnTips(viewOf(m.View), m.Numbering)...)
}

func battleTip(fought classic.Fought, numbering settings.Numbering) coach.Tip {
	attacker, defender := regiment.Soldier(fought.By, fought.Attacker, numbering), regiment.Soldier(fought.By.Opponent(), fought.Defender, numbering)
	tip := coach.Tip{Name: "battle", Picture: faceoff.Verdict(attacker, defender, fought.Outcome), Places: coach.Squares(fought.To)}
	switch won := fought.Outcome == game.AttackerWins; {
	case fought.Defender == classic.Unknown:
		tip.Name = "silent"
	case fought.Defender == classic.Bomb && won:
		tip.Name = "miner"
	case fought.Defender == classic.Bomb:
		tip.Name = "bomb"
	case fought.Attacker == classic.Spy && fought.Defender == classic.Marshal:
		tip.Name = "spy"
	case fought.Attacker == fought.Defender && won:
		tip.Name = "aggressor"
	case fought.Attacker == fought.Defender:
		tip.Name = "tie"
	default:
		tip.Args = []words.Arg{words.Text("Marshal", regiment.Number(classic.Marshal, numbering))}
	}
	return tip
}

// turnTips is for the person on turn. The first few come a turn apart, so that she gets to play.
func turnTips(view classic.View, numbering settings.Numbering) []coach.Tip {
	other := view.Turn.Opponent()
	ours := func(rank classic.Rank) widgets.Piece { return regiment.Soldier(view.Turn, rank, numbering) }
	own, hidden := ours(classic.Unknown), regiment.Soldier(other, classic.Unknown, numbering)
	if view.Rescuing {
		return []coach.Tip{{Name: "rescue", Picture: guide.Strip{own, guide.Then, guide.More, own}, Places: coach.Squares(view.Last.To)}}
	}
	tips := []coach.Tip{{Name: "flag", Picture: guide.Strip{own, guide.Then, regiment.Soldier(other, classic.Flag, numbering), guide.Picture("trophy")}}}
	if view.Turns >= len(sides) {
		tips = append(tips, coach.Tip{Name: "still", Picture: guide.Strip{ours(classic.Bomb), ours(classic.Flag), guide.Barred(guide.Ahead)}})
	}
	if view.Turns >= 2*len(sides) {
		lakes := slices.DeleteFunc(slices.Collect(classic.Grid().Squares()), func(at game.Square) bool { return !classic.Lake(at) })
		tips = append(tips, coach.Tip{Name: "lakes", Picture: guide.Strip{own, guide.Then, guide.Barred(guide.Picture("lake"))}, Places: coach.Squares(lakes...)})
	}
	if move, found := faceoff.Facing(classic.Grid(), view.Turn, func(at game.Square, side game.Seat) bool { return view.Board.At(at).BelongsTo(side) }); found {
		tips = append(tips, faceoff.AttackTip(own, hidden, move))
	}
	return tips
}
