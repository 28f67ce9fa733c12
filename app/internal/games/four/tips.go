package four

import (
	"slices"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/four"
	"dinotable/internal/skirmish"
)

func (r room) Tips(m coach.Moment) (tips []coach.Tip) {
	view := viewOf(m.View)
	for _, event := range m.Events {
		switch event := event.(type) {
		case skirmish.Moved:
			if look := r.Flavour.Look(event.Piece.Side, event.Piece.Kind, m.Numbering); event.Piece.Power == skirmish.Quick && !view.Adjoins(event.Move) {
				tips = append(tips, coach.Tip{Name: "captain", Picture: guide.Strip{look, guide.Then, guide.Then}, Places: coach.Squares(event.To, event.From)})
			}
		case skirmish.Fought:
			name := family.Tip("battle")
			if event.Attacker.Rank == skirmish.Cannon {
				name = "cannon"
			} else if view.Tokens.At(event.To) != 0 {
				name = "spoils"
			}
			tips = append(tips, offshoot.BattleTip(r.Flavour, name, event, m.Numbering))
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	return slices.Concat(tips, r.turnTips(&view, m.Numbering), offshoot.AttackTip(r.Flavour, &view.View, m.Numbering))
}

// turnTips is for the person on turn. The first few come a round apart, so that she gets to play.
func (r room) turnTips(view *four.View, numbering settings.Numbering) []coach.Tip {
	side, round := view.Turn, view.Turns/view.Seats
	own := r.Flavour.Look(side, offshoot.Hidden, numbering)
	bearer, flag := offshoot.Wearing(own, pennant(side).Name), view.TokensOf(side)[0]
	tips := []coach.Tip{{Name: "tower", Picture: guide.Strip{bearer, guide.Then, tower, guide.Picture("trophy")}, Places: coach.Squares(flag, view.Keep)}}
	if view.Teams {
		tips = append(tips, coach.Tip{Name: "partner", Picture: guide.Strip{own, guide.Picture("ui-handshake"), r.Flavour.Look(view.Partner(side), offshoot.Hidden, numbering)}})
	}
	if round >= 1 && !view.HasKey(side) {
		tips = append(tips, coach.Tip{Name: "key", Picture: guide.Strip{guide.Picture("fx-clash"), guide.Then, key}, Places: coach.Squares(view.Keep)})
	}
	if round >= 2 && view.Board.At(flag).BelongsTo(side) {
		tips = append(tips, coach.Tip{Name: "hand", Picture: guide.Strip{bearer, guide.Picture("hand-flag"), own}, Places: table.SpotsNamed(string(skirmish.Hand))})
	}
	if view.Recruits[side] > 0 {
		tips = append(tips, coach.Tip{Name: "recruit", Picture: guide.Strip{recruit, guide.Then, guide.More, own}, Places: coach.Squares(four.Barracks(side))})
	}
	return tips
}
