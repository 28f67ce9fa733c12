package quest

import (
	"slices"

	"dinotable/app/internal/coach"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

func (room) Tips(m coach.Moment) (tips []coach.Tip) {
	view := viewOf(m.View)
	for _, event := range m.Events {
		switch event := event.(type) {
		case quest.Turned:
			tips = append(tips, turnedTip(event))
		case junior.Picked:
			tips = append(tips, common.EmptyNestTip(event)...)
			if event.Egg == junior.Meteorite {
				tips = append(tips, meteoriteTip(event.By.Opponent(), view.Rules))
			}
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	return append(tips, turnTips(view)...)
}

func turnedTip(turned quest.Turned) coach.Tip {
	piece, places := common.Dinosaur(turned.By.Opponent(), turned.Species), coach.Squares(turned.At)
	switch {
	case turned.Match:
		return coach.Tip{Name: "match", Picture: guide.Strip{common.Die(turned.Species), guide.Level, guide.Allowed(piece)}, Places: places}
	case turned.Species == junior.Rock:
		return coach.Tip{Name: "rock", Picture: guide.Strip{common.Die(junior.None), guide.Barred(piece)}, Places: places}
	}
	return coach.Tip{Name: "miss", Picture: guide.Strip{piece, guide.Then, piece.Back(), guide.Picture("ui-eye")}, Places: places}
}

func meteoriteTip(owner game.Seat, rules quest.Rules) coach.Tip {
	meteorite := common.VolcanoEgg(junior.Meteorite)
	if rules.Meteorite == quest.Gentle {
		return coach.Tip{Name: "gentle", Picture: guide.Strip{meteorite, guide.Then, common.ClosedEgg}}
	}
	return coach.Tip{Name: "meteorite", Picture: guide.Strip{meteorite, guide.Then, common.Dinosaur(owner, junior.Unknown), guide.Again}}
}

// turnTips is for the person on turn.
func turnTips(view quest.View) []coach.Tip {
	owner := view.Turn.Opponent()
	hidden, baby := common.Dinosaur(owner, junior.Unknown), common.VolcanoEgg(junior.Stolen)
	switch view.Phase {
	case quest.Rolling:
		return []coach.Tip{{Name: "roll", Picture: guide.Strip{common.Die(junior.None), hidden, guide.Then, common.ClosedEgg, baby}, Places: table.SpotsNamed("die")}}
	case quest.Turning:
		tips := []coach.Tip{{Name: "seek", Picture: guide.Strip{common.Die(view.Die), guide.Then, hidden, guide.Puzzle}, Places: append(coach.Squares(view.Exposed...), "die")}}
		deeper := slices.DeleteFunc(slices.Clone(view.Exposed), func(at game.Square) bool { return at.Row == junior.FrontRow(owner) })
		if len(deeper) > 0 && len(view.Lost[owner]) > 0 { // a way that was dug for her teaches nothing
			tips = append(tips, coach.Tip{Name: "deeper", Picture: guide.Strip{guide.EmptySquare, guide.Then, guide.Allowed(hidden), baby}, Places: append(coach.Squares(deeper...), "die")})
		}
		return tips
	case quest.Picking:
		return common.EggsTip(owner, view.Eggs[owner])
	}
	return []coach.Tip{{Name: "rearrange", Picture: guide.Strip{hidden, guide.Picture("ui-shuffle"), hidden}, Places: coach.Squares(view.Returned...)}}
}
