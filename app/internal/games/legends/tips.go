package legends

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/game"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
)

// Tips explains a power when it is first seen to work.
func (r room) Tips(m coach.Moment) (tips []coach.Tip) {
	view := viewOf(m.View)
	used := func(piece skirmish.Piece, at game.Square) {
		look := r.Flavour.Look(piece.Side, piece.Kind, m.Numbering)
		tips = append(tips, coach.Tip{Name: family.Tip(piece.Power.String()), Picture: guide.Strip{look, guide.Then, badge(piece.Power)}, Places: coach.Squares(at)})
	}
	for _, event := range m.Events {
		switch event := event.(type) {
		case skirmish.Moved:
			if !view.Adjoins(event.Move) {
				used(event.Piece, event.To)
			}
		case legends.Saw:
			used(event.Seer, event.From)
		case skirmish.Fought:
			if tips = append(tips, offshoot.BattleTip(r.Flavour, battleTip(&view.Land, event), event, m.Numbering)); !view.Adjoins(event.Move) {
				used(event.Attacker, event.To)
			}
		}
	}
	switch {
	case m.Acting == game.Nobody:
		return tips
	case view.Again:
		used(view.Board.At(view.Striker), view.Striker)
		return tips
	}
	own, theirs := r.Flavour.Look(view.Turn, offshoot.Hidden, m.Numbering), offshoot.Looks(r.Flavour, view.Turn.Opponent(), m.Numbering)
	tips = append(tips, coach.Tip{Name: "castle", Picture: guide.Strip{own, guide.Then, theirs(legends.Castle), guide.Picture("trophy")}})
	if view.Turns >= view.Seats {
		tips = append(tips, coach.Tip{Name: "badges", Picture: guide.Strip{badge(skirmish.Charge), badge(skirmish.Dispel), badge(skirmish.Fly)}})
	}
	return tips
}

func battleTip(land *skirmish.Land, fought skirmish.Fought) family.Tip {
	switch _, home := atHome(land, fought); {
	case dispels(fought):
		return "dispel"
	case fought.Defender.Rank == legends.Magic:
		return "magic"
	case fought.Attacker.Rank == skirmish.Spy && fought.Defender.Rank == skirmish.Marshal:
		return "pixie"
	case home:
		return "home"
	}
	return "battle"
}
