package electronic

import (
	"dinotable/app/internal/coach"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/electronic"
	"dinotable/internal/skirmish"
)

func (r room) Tips(m coach.Moment) (tips []coach.Tip) {
	for _, event := range m.Events {
		switch event := event.(type) {
		case skirmish.Fought:
			tips = append(tips, offshoot.BattleTip(r.Flavour, "secret", event, m.Numbering))
		case electronic.Probed:
			tips = append(tips, coach.Tip{Name: "answer", Picture: guide.Strip{guide.Picture("probe"), guide.Then, bandLook(event.Band)}, Places: coach.Squares(event.To)})
		case electronic.Tripped:
			look := r.Flavour.Look(event.Piece.Side, event.Piece.Kind, m.Numbering)
			tip := coach.Tip{Name: "boom", Picture: guide.Strip{guide.Barred(look), guide.Against, knownMine}, Places: coach.Squares(event.At)}
			if event.Defused {
				tip.Name, tip.Picture = "miner", guide.Strip{guide.Allowed(look), guide.Against, guide.Barred(mine)}
			}
			tips = append(tips, tip)
		}
	}
	if m.Acting == game.Nobody {
		return tips
	}
	view := viewOf(m.View)
	own, theirs := r.Flavour.Look(view.Turn, offshoot.Hidden, m.Numbering), offshoot.Looks(r.Flavour, view.Turn.Opponent(), m.Numbering)
	tips = append(tips, coach.Tip{Name: "flag", Picture: guide.Strip{own, guide.Then, theirs(skirmish.Flag), guide.Picture("trophy")}})
	if view.Turns >= view.Seats && view.Rules.Mines > 0 {
		tips = append(tips, coach.Tip{Name: "mines", Picture: guide.Strip{guide.Allowed(own), mine, guide.Barred(theirs(skirmish.Unknown))}})
	}
	facing := offshoot.AttackTip(r.Flavour, &view.View, m.Numbering)
	if tips = append(tips, facing...); facing != nil && view.Rules.Probes {
		tips = append(tips, coach.Tip{Name: "probe", Picture: guide.Strip{own, guide.Picture("probe"), theirs(skirmish.Unknown)}, Places: table.SpotsNamed(string(skirmish.Probe))})
	}
	return tips
}
