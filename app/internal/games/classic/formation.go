package classic

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/games/faceoff"
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
)

func (room) Formations() *formation.Format {
	return &formation.Format{
		Alphabet: alphabet, NewKeys: func() formation.Keys { return new(setupKeys) }, Game: room{},
		Counting: "classic Stratego counts its pieces with the key army",
		Pasting:  "Players write four rows of numbers and letters, front row first. The Marshal may be 1 or 10.",
	}
}

// lineup is the rank in each cell of a formation.
type lineup []classic.Rank

func lineupOf(board *classic.Board, side game.Seat) (ranks lineup) {
	for _, at := range faceoff.Home(classic.Grid(), side) {
		ranks = append(ranks, board.At(at).Rank)
	}
	return ranks
}

func (l lineup) place(board *classic.Board, side game.Seat) {
	for cell, at := range faceoff.Home(classic.Grid(), side) {
		var piece classic.Piece
		if l[cell] != classic.None {
			piece = classic.Piece{Side: side, Rank: l[cell]}
		}
		board.Put(at, piece)
	}
}

func (l lineup) tally(army classic.Army) formation.Tally[classic.Rank] {
	return formation.Tally[classic.Rank]{Placed: l, Kinds: classic.Ranks(), Wanted: func(rank classic.Rank) int { return army[rank] }, Noun: regiment.Noun}
}

func (l lineup) Misfit(setup game.Setup) error {
	army := setupOf(setup).Rules.Army
	if wrong := l.tally(army).Miscount(); wrong != nil {
		return wrong
	}
	var board classic.Board
	if l.place(&board, classic.Red); board.BoxedIn(classic.Red) {
		return formation.NewFlaw("there is no first move: Bombs, the Flag and the lakes shut every soldier in", "import.boxed_in")
	}
	return nil
}

func (l lineup) Typed() (_ formation.Keys, cells []string) {
	var army classic.Army
	for _, rank := range l {
		if rank != classic.None {
			army[rank]++
		}
		cells = append(cells, cmp.Or(rank.Code(), "."))
	}
	return &setupKeys{&army}, cells
}

var alphabet = formation.Alphabet{
	Cols:   classic.Size,
	Symbol: regexp.MustCompile(`(?i)10|Ma|Ge|Co|Mj|Ca|Li|Se|Mi|Sc|Sp|Bo|Fl|.`),
	Knows: func(text string) bool {
		_, known := modern.rank(text)
		return known
	},
}

// setupKeys is what a setup file says beside its rows.
type setupKeys struct {
	Army *classic.Army `toml:"army"`
}

func (k *setupKeys) Stray(counting string) error {
	if k.Army != nil {
		return game.BadSetup("army", "%s", counting)
	}
	return nil
}

func (k *setupKeys) Check() (key string, err error) {
	if k.Army != nil {
		rules := classic.DefaultRules()
		rules.Army = *k.Army
		_, err = (&classic.Setup{Rules: rules}).Begin(0)
	}
	return "army", err
}

// Read takes the numbering that makes the cells the army. If neither does, it
// tells what is wrong in the one that comes nearer.
func (k *setupKeys) Read(cells []string) (formation.Lineup, error) {
	if i := slices.IndexFunc(cells, func(text string) bool { return !alphabet.Knows(text) }); i >= 0 {
		unknown := formation.UnknownPiece(cells, i, classic.Ranks())
		if !strings.HasSuffix(unknown.Reason, "?") {
			unknown.Reason += ", nor S, B, F or a number from 1 to 10"
		}
		return nil, unknown
	}
	chosen, read, other := vintage, vintage.read(cells), modern.read(cells)
	army := *cmp.Or(k.Army, new(likelyArmy(read)))
	if other.tally(army).Gap() < read.tally(army).Gap() {
		chosen, read, other = modern, other, read
	}
	numbered := !slices.Equal(read, other)
	switch wrong := read.tally(army).Miscount(); {
	case wrong != nil && numbered:
		return nil, chosen.note(*wrong)
	case numbered && other.tally(army).Gap() == 0:
		return nil, formation.NewFlaw("this army fits both numberings: write codes such as Ma and Sc in place of the numbers", "import.both_numberings")
	}
	return read, read.Misfit(&classic.Setup{Rules: classic.Rules{Army: army}})
}

// likelyArmy is the named army that is nearest in size to the typed rows.
func likelyArmy(read lineup) classic.Army {
	typed := len(slices.DeleteFunc(slices.Clone(read), func(rank classic.Rank) bool { return rank == classic.None }))
	gap := func(army classic.Army) int { return max(len(army.Pieces())-typed, typed-len(army.Pieces())) }
	armies := []classic.Army{classic.FullArmy(), classic.DuelArmy(), classic.BarrageArmy()}
	return slices.MinFunc(armies, func(a, b classic.Army) int { return cmp.Compare(gap(a), gap(b)) })
}

// numbering is the number that the Marshal wears.
type numbering int

const (
	vintage numbering = 1
	modern  numbering = 10
)

// letters holds what people write in English, German, Dutch and Spanish. Spanish
// Bandera cannot have B, which is Bomb in all four.
var letters = map[string]classic.Rank{
	"M": classic.Marshal, "S": classic.Spy, "E": classic.Spy, "B": classic.Bomb, "F": classic.Flag, "V": classic.Flag,
	".": classic.None, "-": classic.None,
}

// rank reads a number, a letter or a code.
func (n numbering) rank(text string) (rank classic.Rank, known bool) {
	const highest = int(classic.Marshal)
	if text == "0" { // ten, for those who want one character for each piece
		text = "10"
	}
	if number, err := strconv.Atoi(text); err == nil && number >= 1 && number <= highest {
		if n == vintage {
			number = highest + 1 - number
		}
		return classic.Rank(number), true
	}
	for _, rank := range classic.Ranks() {
		if strings.EqualFold(text, rank.Code()) {
			return rank, true
		}
	}
	rank, known = letters[strings.ToUpper(text)]
	return rank, known
}

func (n numbering) read(cells []string) lineup {
	ranks := make(lineup, len(cells))
	for i, text := range cells {
		ranks[i], _ = n.rank(text)
	}
	return ranks
}

// note adds the numbering to a flaw, since its ranks mean nothing without it.
func (n numbering) note(wrong formation.Flaw) error {
	say := wrong.Say
	wrong.Reason += fmt.Sprintf(" (read with the Marshal as %d)", n)
	wrong.Say = func(w words.Language) string {
		return say(w) + " " + w.Say("import.numbering", words.Number("Number", int(n)))
	}
	return &wrong
}
