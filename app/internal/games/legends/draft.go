package legends

import (
	"slices"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

func (r room) NewDraft(rules game.Setup) draft.Draft {
	return r.Draft(rules, offshoot.Workshop{Shared: brushes})
}

// brushes gives pieces their powers, and paints the land.
func brushes(field *skirmish.Field) (all []offshoot.Brush) {
	for _, power := range slices.Compact(slices.Clone(field.Dealt)) {
		all = append(all, offshoot.Brush{
			Name: widgets.SpotName("power " + power.String()), Look: badge(power), Says: func(w words.Language) string { return explain(w, power) },
			Paint: func(f *skirmish.Field, at game.Square) draft.Sentence {
				piece := &f.Board[at.Row][at.Col]
				switch {
				case !skirmish.Gifted(piece.Rank):
					return draft.Say("legends.editor.not_gifted")
				case piece.Power == power:
					piece.Power = skirmish.NoPower
				default:
					piece.Power = power
				}
				return nil
			},
		})
	}
	for _, made := range []skirmish.Ground{skirmish.Forest, skirmish.Hills, skirmish.Marsh, skirmish.Desert, skirmish.Water} {
		all = append(all, offshoot.Brush{
			Name: widgets.SpotName("ground " + made.String()), Look: guide.Picture(offshoot.TileOf(made)),
			Says: func(w words.Language) string {
				return w.Say("legends.editor.paint", words.Text("Ground", groundName(w, made)))
			},
			Paint: func(f *skirmish.Field, at game.Square) draft.Sentence {
				if made == skirmish.Water && !f.Board.At(at).Empty() {
					return draft.Say("editor.field.lake")
				}
				f.Grounds.Put(at, made)
				return nil
			},
		})
	}
	return all
}
