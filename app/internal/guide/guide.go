// Package guide owns the rules in words and pictures: one short topic for each
// rule, under the house rules in force, and a picture for each refusal.
package guide

import (
	"slices"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Topic is one rule.
type Topic struct {
	Title    string
	Passages []Passage
	Picture  Strip
	Rules    []game.Rule // the refusals that it explains
}

// Passage is a paragraph of a topic. A ruling of ours has one to itself, so
// that its mark can stand for no other sentence.
type Passage struct {
	Text string
	Ours bool // no rulebook gives it
}

// Mark is what stands beside each of our rulings.
var Mark = picture("ui-star")

// Legend says what the Mark means.
func Legend(w words.Language) string { return w.Say("guide.legend") }

// Topics explains a game under its house rules.
func Topics(w words.Language, setup game.Setup, numbering settings.Numbering) []Topic {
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

// Text is the whole topic as it is read aloud.
func (t Topic) Text() string {
	texts := make([]string, len(t.Passages))
	for i, passage := range t.Passages {
		texts[i] = passage.Text
	}
	return strings.Join(texts, " ")
}

// HasRuling reports whether any of the topic is ours.
func (t Topic) HasRuling() bool {
	return slices.ContainsFunc(t.Passages, func(passage Passage) bool { return passage.Ours })
}

func plain(sentences ...string) []Passage { return []Passage{{Text: strings.Join(sentences, " ")}} }

func ruling(sentence string) Passage { return Passage{Text: sentence, Ours: true} }

func explains(rules ...game.Rule) []game.Rule { return rules }

// when picks the sentence for a house rule that is on or off.
func when(on bool, ifOn, ifOff words.Key) words.Key {
	if on {
		return ifOn
	}
	return ifOff
}

// onlyIf leaves out a topic on a piece or a rule that is not in the game.
func onlyIf(inGame bool, topic Topic) []Topic {
	if !inGame {
		return nil
	}
	return []Topic{topic}
}

func peeking(w words.Language, secret widgets.Look) Topic {
	return Topic{
		Title: w.Say("guide.peeking.title"), Picture: Strip{secret, then, picture("ui-eye")}, Rules: explains(RuleFaceDown),
		Passages: plain(w.Say("guide.peeking.text")),
	}
}
