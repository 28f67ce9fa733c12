// Package guide owns the rules in words and pictures: one short topic for each
// rule, under the house rules in force.
package guide

import (
	"slices"

	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// RuleFaceDown stands in for any rule whose name would betray a hidden piece or card.
const RuleFaceDown game.Rule = "face_down"

// Topic is one rule.
type Topic struct {
	Title   string
	Text    string
	Picture []widgets.Look // read from left to right
	Rules   []game.Rule    // the refusals that it explains
	Ours    bool           // it holds a ruling that no rulebook gives
}

// Topics explains a game under its house rules.
func Topics(w words.Language, setup game.Setup, numbering store.Numbering) []Topic {
	switch setup := setup.(type) {
	case *quest.Setup:
		return questTopics(w, setup.Rules)
	case *triumph.Setup:
		return triumphTopics(w, setup.Rules)
	case *magajaja.Setup:
		return magajajaTopics(w, setup.Rules, setup.Map != nil)
	case *classic.Setup:
		return classicTopics(w, setup.Rules, numbering)
	}
	return nil
}

// Find returns the index of the topic that explains a refusal, or else of the first.
func Find(topics []Topic, rule game.Rule) int {
	return max(0, slices.IndexFunc(topics, func(topic Topic) bool { return slices.Contains(topic.Rules, rule) }))
}

// Draw draws the topic's picture.
func (t Topic) Draw(f *widgets.Frame, at widgets.Rect) {
	for i, cell := range at.Row(len(t.Picture), at.H, at.H/20) {
		switch t.Picture[i].(type) {
		case widgets.Card:
			cell = cell.Fit(widgets.CardWidth, widgets.CardHeight)
		case sign:
			cell = cell.Fit(1, 1).Scaled(0.66)
		default:
			cell = cell.Fit(1, 1)
		}
		f.Put(t.Picture[i], cell)
	}
}

// sign is a small picture that joins the others, as a word joins a sentence.
type sign struct {
	widgets.Picture
}

func picture(name assets.Picture) widgets.Picture { return widgets.Picture{Name: name} }

var (
	then    = sign{picture("ui-next")}
	back    = sign{picture("ui-back")}
	yes     = sign{picture("ui-check")}
	never   = sign{picture("ui-stop")}
	gone    = sign{picture("ui-close")}
	against = sign{picture("fx-clash")}
	slant   = sign{widgets.Picture{Name: "ui-next", Turn: -45}}
)

func strip(looks ...widgets.Look) []widgets.Look { return looks }

func explains(rules ...game.Rule) []game.Rule { return rules }

// when picks the sentence for a house rule that is on or off.
func when(on bool, ifOn, ifOff words.Key) words.Key {
	if on {
		return ifOn
	}
	return ifOff
}

func peeking(w words.Language, secret widgets.Look) Topic {
	return Topic{
		Title: w.Say("guide.peeking.title"), Picture: strip(secret, then, picture("ui-eye")), Rules: explains(RuleFaceDown), Ours: true,
		Text: w.Say("guide.peeking.text"),
	}
}
