package offshoot

import (
	"maps"
	"slices"
	"strings"

	"dinotable/app/internal/coach"
	"dinotable/app/internal/family"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// Forms adds to a game's own forms those of the house rules that all the offshoots have.
func Forms(seats int, own map[string]guide.Form) map[string]guide.Form {
	maps.Copy(own, regiment.Forms())
	own["first"] = guide.OneOf("rank-flag", skirmish.Colours()[:seats]...)
	return own
}

// Passages words a topic's paragraphs. One whose key ends in "ours" is a ruling of ours.
func Passages(w words.Language, keys ...words.Key) (passages []guide.Passage) {
	for _, key := range keys {
		passages = append(passages, guide.Passage{Text: w.Say(key), Ours: strings.HasSuffix(string(key), "ours")})
	}
	return passages
}

// Steps is the topic on moving, and explains every refusal that no other does.
func Steps(w words.Language, hidden widgets.Piece, text words.Key) guide.Topic {
	return guide.Topic{
		Title: w.Say("guide.step.title"), Picture: guide.Strip{hidden, guide.Allowed(guide.Ahead), guide.Barred(guide.Slant)}, Passages: Passages(w, text),
		Rules: []game.Rule{march.RuleStraight, march.RuleLake, march.RuleNoJumping, game.RuleOneStep, game.RuleOwnPiece, game.RuleOwnOccupied, game.RuleImmobile},
	}
}

// LongGame is the topics on sharing a screen, on going back and forth, and on draws.
func LongGame(w words.Language, terms *skirmish.Terms, red, blue widgets.Piece) []guide.Topic {
	draws := []string{w.Say("offshoot.guide.draws")}
	if terms.QuietLimit > 0 {
		draws = append(draws, w.Say("guide.draws.classic_quiet", words.Count(terms.QuietLimit)))
	}
	return slices.Concat([]guide.Topic{guide.Peeking(w, red)}, regiment.TwoSquares(w, terms.TwoSquares),
		[]guide.Topic{{Title: w.Say("guide.draws.title"), Picture: guide.Strip{red, guide.Level, blue}, Passages: guide.Plain(draws...)}})
}

// AttackTip shows the player on turn how to attack, once one of her pieces faces an enemy.
func AttackTip(cast Cast, view *skirmish.View, numbering settings.Numbering) []coach.Tip {
	for _, move := range BlindSteps(view) {
		if target := view.Board.At(move.To); !target.Empty() {
			return []coach.Tip{faceoff.AttackTip(cast.Look(view.Turn, Hidden, numbering), cast.Look(target.Side, Hidden, numbering), move)}
		}
	}
	return nil
}

// BattleTip pictures a fight as everybody saw it.
func BattleTip(cast Cast, name family.Tip, fought skirmish.Fought, numbering settings.Numbering) coach.Tip {
	look := func(piece skirmish.Piece) widgets.Piece { return cast.Look(piece.Side, piece.Kind, numbering) }
	return coach.Tip{Name: name, Picture: faceoff.Verdict(look(fought.Attacker), look(fought.Defender), fought.Outcome), Places: coach.Squares(fought.To)}
}
