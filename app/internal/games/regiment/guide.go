package regiment

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/widgets"
)

// Faults pictures the refusals of a piece that goes along rows and columns.
func Faults(own, other widgets.Piece) guide.Faults {
	faults := guide.StepFaults(own, other)
	faults[game.RuleOneStep.Variant("soldier")] = guide.Strip{own, guide.Allowed(guide.EmptySquare), guide.Barred(guide.EmptySquare)}
	faults[game.Grounds{Rule: classic.RuleStraight}] = guide.Strip{own, guide.Allowed(guide.Ahead), guide.Barred(guide.Slant)}
	faults[game.Grounds{Rule: classic.RuleLake}] = guide.Strip{own, guide.Then, guide.Barred(guide.Picture("lake"))}
	faults[game.Grounds{Rule: classic.RuleNoJumping}] = guide.Strip{own, guide.Barred(guide.Hop), other}
	faults[game.Grounds{Rule: classic.RuleTwoSquares}] = guide.Strip{own, guide.Back, guide.Barred(guide.Ahead)}
	return faults
}

// TwoSquares is the topic on that rule, unless it is off.
func TwoSquares(w words.Language, limit int) []guide.Topic {
	return guide.OnlyIf(limit > 0, guide.Topic{
		Title: w.Say("guide.two_squares.title"), Picture: guide.Strip{guide.Ahead, guide.Back, guide.Barred(guide.Ahead)}, Rules: []game.Rule{classic.RuleTwoSquares},
		Passages: guide.Plain(w.Say("guide.two_squares.text", words.Count(limit))),
	})
}

// Forms offers the two house rules that end a game which goes nowhere.
func Forms() map[string]guide.Form {
	return map[string]guide.Form{
		"two_squares": {Icon: "ui-mirror", Values: []string{"0", "2", "3", "5"}},
		"quiet_limit": {Icon: "ui-resign", Step: 25},
	}
}
