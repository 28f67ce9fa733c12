package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Terms is how a game words a deduction. {{.Place}} may be several places, and {{.Things}} is made of One.
type Terms struct {
	One        words.Key // {{.What}} as an item of a list
	Seen       words.Key // the answer itself has been seen
	OthersSeen words.Key
	Moved      words.Key // so it can only be {{.Things}}
	So         words.Key // it can only be {{.Things}}
}

// Pieces is the terms for a game of hidden pieces.
var Pieces = Terms{"puzzle.why.piece", "puzzle.why.seen", "puzzle.why.others_seen", "puzzle.why.moved", "puzzle.why.so"}

// Say words a message that may use what Aim.Ask is given.
func (a *Attempt) Say(w words.Language, key words.Key, more ...words.Arg) string {
	other := (a.Pupil + 1) % game.Seat(len(a.File.Setup.SeatNames()))
	more = append(more, words.Count(max(1, a.left)), words.Thing("Other", a.of.Side(other)), words.Thing("Own", a.of.Side(a.Pupil)))
	if a.What != "" {
		more = append(more, words.Thing("What", a.maker.Noun(a.What)))
	}
	return w.Say(key, more...)
}

// Hidden lists what the pupil has not seen, in an order that tells nothing of where it is.
// It is empty where she has only to remember.
func (a *Attempt) Hidden(numbering settings.Numbering) []Thing {
	things := a.maker.Things(a.played.View, a.Pupil, numbering)
	if a.Aim.Memory && !slices.ContainsFunc(things, func(t Thing) bool { return t.Is == a.What && !t.Seen }) {
		return nil
	}
	things = slices.DeleteFunc(things, func(t Thing) bool { return t.Seen || t.Look == nil })
	for i := range things {
		things[i].Place, things[i].Moved = "", false
	}
	slices.SortFunc(things, func(one, other Thing) int { return cmp.Compare(one.Is, other.Is) })
	return things
}

// SayHidden words Hidden, or is empty.
func (a *Attempt) SayHidden(w words.Language) string {
	var names []string
	for things := a.Hidden(settings.Vintage); len(things) > 0; {
		alike, count := things[0].Is, len(things)
		things = slices.DeleteFunc(things, func(t Thing) bool { return t.Is == alike })
		names = append(names, w.Say("puzzle.so_many", words.Count(count-len(things)), words.Thing("What", a.maker.Noun(alike))))
	}
	if len(names) == 0 {
		return ""
	}
	return w.Say("puzzle.hidden", words.Text("Things", w.And(names)))
}

// Clues tells what happened before the question.
func (a *Attempt) Clues(w words.Language) (clues []string) {
	for _, event := range a.played.KnowledgeAt(a.asked, a.Pupil).Events {
		if clue := a.maker.Clue(w, a.Pupil, event); clue != "" {
			clues = append(clues, clue)
		}
	}
	return clues
}

// Reason says why the answer that solved the puzzle was sure to work.
func (a *Attempt) Reason(w words.Language, describe func(words.Language, game.Action) string) string {
	var opening string
	if first := words.Text("Move", describe(w, cmp.Or(a.first, "-"))); a.forks {
		opening = a.Say(w, "puzzle.why.fork", first)
	} else if a.Moves > 1 {
		opening = a.Say(w, "puzzle.why.too_late", first)
	}
	proof := Proof{Language: w, Known: a.played.KnowledgeAt(a.lastAt, a.Pupil), Place: a.pointed, attempt: a}
	if a.Sort != Find {
		proof.Events = a.played.EventsAt(a.lastAt+1, a.Pupil)
	}
	return Sentences(opening, a.Aim.Why(proof))
}

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

// Proof is the moment of the answer, as the pupil knew it.
type Proof struct {
	words.Language
	Known   game.Knowledge
	Events  []game.Event     // of her last move
	Place   widgets.SpotName // that she pointed at
	attempt *Attempt
}

// Deduce says what may be on a place, and how the pupil can tell. It is empty for a place that hides nothing.
func (p Proof) Deduce(place widgets.SpotName) string { return Sentences(p.steps(place)...) }

// Could lists what may be on a place.
func (p Proof) Could(place widgets.SpotName) []What { return p.attempt.could(p.attempt.last)[place] }

// Briefly is the last step of Deduce, for a place that hides something.
func (p Proof) Briefly(place widgets.SpotName) string {
	steps := p.steps(place)
	return steps[len(steps)-1]
}

func (p Proof) steps(place widgets.SpotName) (steps []string) {
	a := p.attempt
	terms, could, things := a.maker.Terms, a.could(a.last), a.things(a.last[0])
	say := func(key words.Key, places ...widgets.SpotName) string {
		var names, items []string
		for _, place := range places {
			names = append(names, Short(place))
		}
		for _, what := range could[places[0]] {
			items = append(items, p.Say(terms.One, words.Thing("What", a.maker.Noun(what))))
		}
		return p.Say(key, words.Text("Place", p.And(names)), words.Text("Things", p.Or(items)), words.Count(len(places)))
	}
	at := slices.IndexFunc(things, func(t Thing) bool { return t.Place == place })
	switch {
	case at < 0:
		return nil
	case things[at].Seen:
		return []string{say(terms.Seen, place)}
	case things[at].Moved:
		return []string{say(terms.Moved, place)}
	}
	var seen, moved []widgets.SpotName
	for _, other := range things {
		if other.Seen {
			seen = append(seen, other.Place)
		} else if other.Moved {
			moved = append(moved, other.Place)
		}
	}
	if len(seen) > 0 {
		steps = append(steps, say(terms.OthersSeen, seen...))
	}
	for len(moved) > 0 {
		alike := func(other widgets.SpotName) bool { return slices.Equal(could[other], could[moved[0]]) }
		group := slices.DeleteFunc(slices.Clone(moved), func(other widgets.SpotName) bool { return !alike(other) })
		steps, moved = append(steps, say(terms.Moved, group...)), slices.DeleteFunc(slices.Clone(moved), alike)
	}
	return append(steps, say(terms.So, place))
}

// Short is a place as a sentence names it: a square, or a number.
func Short(place widgets.SpotName) string {
	return string(place[strings.LastIndex(string(place), " ")+1:])
}
