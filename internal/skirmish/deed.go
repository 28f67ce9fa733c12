package skirmish

import (
	"slices"
	"strings"
	"sync"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/internal/march"
)

// Verb is the first word of an action.
type Verb string

// The verbs. Each game has the first three, and some of the rest.
const (
	Go      Verb = "" // a move or an attack, as in "e4-e5"
	Resign       = Verb(classic.Resign)
	Draw         = Verb(classic.AgreeDraw)
	Pass         = Verb(classic.Pass)
	Probe   Verb = "probe"   // as in "probe e4-e5"
	Hand    Verb = "hand"    // likewise
	See     Verb = "see"     // likewise
	Recruit Verb = "recruit" // as in "recruit Ma"
)

// Aimed reports whether the verb goes with two squares.
func (v Verb) Aimed() bool { return v == Go || v == Probe || v == Hand || v == See }

// Deed is an action that has been read.
type Deed struct {
	Verb Verb
	game.Move
	Rank Rank
}

// moveTexts spells every move once, since spelling them anew was a third of the time that a random game takes.
var moveTexts = sync.OnceValue(func() *Plane[Plane[game.Action]] {
	texts, widest := new(Plane[Plane[game.Action]]), game.Grid{Cols: march.Widest, Rows: march.Widest}
	for from := range widest.Squares() {
		for to := range widest.Squares() {
			texts[from.Row][from.Col].Put(to, game.Move{From: from, To: to}.Action())
		}
	}
	return texts
})

// Write puts a deed as Parse reads it.
func (l *Land) Write(deed Deed) game.Action {
	switch {
	case deed.Verb == Go && l.Ground(deed.From).Open() && l.Ground(deed.To).Open():
		return moveTexts()[deed.From.Row][deed.From.Col].At(deed.To)
	case deed.Verb == Go:
		return game.Action(l.Name(deed.From) + "-" + l.Name(deed.To))
	case deed.Verb.Aimed():
		return game.Action(string(deed.Verb) + " " + l.Name(deed.From) + "-" + l.Name(deed.To))
	case deed.Verb == Recruit:
		return Recruiting(deed.Rank)
	}
	return game.Action(deed.Verb)
}

// Recruiting is the action that calls back a piece of a rank.
func Recruiting(rank Rank) game.Action {
	return game.Action(string(Recruit) + " " + rank.Code()).Tidy()
}

var examples = map[Verb]string{Probe: "probe e4-e5", Hand: "hand g1-g2", See: "see e4-e6", Recruit: "recruit Ma", Pass: "pass"}

// Parse reads an action of a game that has some verbs of its own. Its errors are *game.Refusal.
func (f *Field) Parse(action game.Action, own ...Verb) (deed Deed, err error) {
	words := action.Words()
	if len(words) > 0 {
		if verb := Verb(words[0]); verb == Resign || verb == Draw || slices.Contains(own, verb) {
			deed.Verb, words = verb, words[1:]
		}
	}
	switch {
	case deed.Verb.Aimed() && len(words) == 1 && strings.Contains(words[0], "-"):
		from, to, _ := strings.Cut(words[0], "-")
		if deed.From, err = f.ParseSpace(from); err == nil {
			deed.To, err = f.ParseSpace(to)
		}
		return deed, err
	case deed.Verb == Recruit && len(words) == 1:
		if deed.Rank, err = f.Army.ParseRank(words[0]); err != nil {
			return deed, game.RuleNotation.Refuse("You can't recruit that: %v.", err)
		}
		return deed, nil
	case !deed.Verb.Aimed() && deed.Verb != Recruit && len(words) == 0:
		return deed, nil
	}
	ways := []string{"e4-e5"}
	for _, verb := range own {
		ways = append(ways, examples[verb])
	}
	return deed, game.RuleNotation.Refuse("Write an action such as %s, or resign.", strings.Join(ways, ", "))
}

// ParseRank reads the code of one of the army's ranks.
func (a Army) ParseRank(text string) (Rank, error) {
	ranks := a.Ranks()
	codes := make([]string, len(ranks))
	for i, rank := range ranks {
		codes[i] = rank.Code()
	}
	if err := game.ParseWord(&text, []byte(text), codes...); err != nil {
		return None, err
	}
	return ranks[slices.Index(codes, text)], nil
}
