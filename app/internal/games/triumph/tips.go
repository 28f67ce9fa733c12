package triumph

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

func (room) Tips(m coach.Moment) (tips []coach.Tip) {
	for _, event := range m.Events {
		switch event := event.(type) {
		case triumph.Moved:
			if event.LastRepeat {
				tips = append(tips, faceoff.RepeatTip(event.To))
			}
		case triumph.Fought:
			tips = append(tips, battleTip(event))
		case junior.Picked:
			tips = append(tips, common.EmptyNestTip(event)...)
		case triumph.Struck:
			tips = append(tips, coach.Tip{
				Name: "meteorite", Places: coach.Squares(event.At),
				Picture: guide.Strip{common.VolcanoEgg(junior.Meteorite), guide.Then, guide.Barred(common.Dinosaur(event.Side, event.Species))},
			})
		case triumph.Skipped:
			tips = append(tips, coach.Tip{Name: "skip", Picture: guide.Strip{common.Dinosaur(event.Side, junior.Unknown), guide.Barred(guide.Ahead), guide.Picture("ui-pause")}})
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	return append(tips, turnTips(viewOf(m.View))...)
}

func battleTip(fought triumph.Fought) coach.Tip {
	pips := func(side game.Seat, species junior.Species) widgets.Piece {
		piece := common.Dinosaur(side, species)
		piece.Pips = common.Strength(species)
		return piece
	}
	tip := coach.Tip{
		Name: "battle", Places: coach.Squares(fought.To),
		Picture: faceoff.Verdict(pips(fought.By, fought.Attacker), pips(fought.By.Opponent(), fought.Defender), fought.Outcome),
	}
	switch won := fought.Outcome == game.AttackerWins; {
	case fought.Outcome == game.BothFall:
		tip.Name = "tie"
	case fought.Defender == junior.Rock && won:
		tip.Name = "smash"
	case fought.Defender == junior.Rock:
		tip.Name = "rock"
	case won == (fought.Attacker < fought.Defender):
		tip.Name = "swarm"
	}
	return tip
}

// turnTips is for the person on turn.
func turnTips(view triumph.View) []coach.Tip {
	other := view.Turn.Opponent()
	own, hidden := common.Dinosaur(view.Turn, junior.Unknown), common.Dinosaur(other, junior.Unknown)
	goal := coach.Tip{Name: "step", Picture: guide.Strip{own, guide.Then, goalSquare(12), common.VolcanoEgg(junior.Stolen)}}
	for col := range int8(junior.Cols) {
		goal.Places = append(goal.Places, table.SpotOf(game.Square{Col: col, Row: junior.BackRow(other)}))
	}
	tips := []coach.Tip{goal}
	if move, found := faceoff.Facing(junior.Grid(), view.Turn, func(at game.Square, side game.Seat) bool { return view.Board.At(at).BelongsTo(side) }); found {
		tips = append(tips, faceoff.AttackTip(own, hidden, move))
	}
	if len(pickers(view)) > 0 {
		tips = append(tips, common.EggsTip(other, view.Eggs[other])...)
	}
	return tips
}
