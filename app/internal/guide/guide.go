// Package guide owns the rules in words and pictures: one short topic for each
// rule, under the house rules in force, and a picture for each refusal.
package guide

import (
	"slices"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Game is a game's rules as they are explained and changed.
type Game interface {
	// Topics explains the game under its house rules.
	Topics(words.Language, game.Setup, settings.Numbering) []Topic
	// Forms has a form for the key of each house rule.
	Forms() map[string]Form
	// Extra is zero for a game whose house rules are only keys.
	Extra(game.Setup) Extra
}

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
var Mark = Picture("ui-star")

// Legend says what the Mark means.
func Legend(w words.Language) string { return w.Say("guide.legend") }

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

// Plain is a paragraph of printed rules.
func Plain(sentences ...string) []Passage { return []Passage{{Text: strings.Join(sentences, " ")}} }

// Ruling is a sentence that no rulebook gives.
func Ruling(sentence string) Passage { return Passage{Text: sentence, Ours: true} }

// When picks the sentence for a house rule that is on or off.
func When(on bool, ifOn, ifOff words.Key) words.Key {
	if on {
		return ifOn
	}
	return ifOff
}

// OnlyIf leaves out a topic on a piece or a rule that is not in the game.
func OnlyIf(inGame bool, topic Topic) []Topic {
	if !inGame {
		return nil
	}
	return []Topic{topic}
}

// Peeking is the topic on sharing a screen.
func Peeking(w words.Language, secret widgets.Look) Topic {
	return Topic{
		Title: w.Say("guide.peeking.title"), Picture: Strip{secret, Then, Picture("ui-eye")}, Rules: []game.Rule{RuleFaceDown},
		Passages: Plain(w.Say("guide.peeking.text")),
	}
}
