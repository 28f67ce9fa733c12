package study

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/look"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// guesses is the overlay of what the computer makes of each classic piece that
// is hidden from the viewed seat.
type guesses struct {
	on     bool
	chosen game.Square // whose odds the caption spells out, if asked
	asked  bool

	from standpoint // of the odds, which are too slow to work out for every frame
	odds map[game.Square]bot.Odds
}

// standpoint is one seat at one moment of one line.
type standpoint struct {
	line   *line
	played int
	seat   game.Seat
}

// guessing is never true in a sealed review, which stays with the public view.
func (r *Review) guessing() bool { return r.guesses.on && r.viewsSeat() }

func (r *Review) viewsSeat() bool { return r.viewer != game.Nobody && r.viewer != game.Referee }

func (r *Review) guessButton() widgets.Button {
	button := widgets.Button{Name: "guesses", Icon: "ui-hint", Text: r.say("study.tool.guess"), Key: fyne.KeyG, Tone: toggleTone(r.guessing())}
	if !r.sealed {
		button.Press = r.toggleGuesses
	}
	return button
}

// toggleGuesses takes a seat if none is viewed: the computer's, or else the first.
func (r *Review) toggleGuesses() {
	r.rest()
	r.guesses, r.pen = guesses{on: !r.guessing()}, pen{}
	if !r.viewsSeat() {
		r.viewer = game.Seat(max(0, slices.IndexFunc(r.players, func(p seating.Player) bool { return !p.Person() })))
	}
}

func (r *Review) odds() map[game.Square]bot.Odds {
	if here := (standpoint{r.line, r.line.Played(), r.viewer}); here != r.guesses.from {
		r.guesses.from, r.guesses.odds = here, bot.Beliefs(r.line.KnowledgeAt(here.played, here.seat))
	}
	return r.guesses.odds
}

// likeliest lists the ranks, the likeliest first.
func likeliest(odds bot.Odds) []classic.Rank {
	return slices.SortedStableFunc(slices.Values(classic.Ranks()), func(a, b classic.Rank) int { return cmp.Compare(odds[b], odds[a]) })
}

func percent(chance float32) int { return int(chance*100 + 0.5) }

// drawGuesses covers each hidden piece with a card that no one could take for a piece.
func (r *Review) drawGuesses(f *widgets.Frame, places []table.Place) {
	for _, place := range places {
		square, _ := classic.Grid().ParseSquare(string(place.Name)) // every classic place is a square
		odds, hidden := r.odds()[square]
		if !hidden {
			continue
		}
		rank, at := likeliest(odds)[0], place.Area
		fill := theme.White
		if odds[rank] >= 0.5 { // likelier than all the others together
			fill = theme.Sun
		}
		f.Put(widgets.Box{Fill: fill, Edge: r.players[r.viewer.Opponent()].Team.Colour, Radius: 8, Line: 3}, at)
		f.Put(widgets.Label{Text: look.Number(rank, r.host.Settings.Numbering), Size: 33, Colour: theme.Projector.Ink}, at.At(0.5, 0.33).Around(at.W, 46))
		f.Put(widgets.Label{Text: strconv.Itoa(percent(odds[rank])) + "%", Size: 21, Colour: theme.Projector.Ink}, at.At(0.5, 0.74).Around(at.W, 30))
		if r.guesses.asked && r.guesses.chosen == square {
			f.Put(widgets.Ring{Colour: penColour, Radius: 10}, at.Inset(-4))
		}
		f.Add(widgets.Spot{Name: place.Name, Area: at.Inset(-2), Press: func() { r.guesses.chosen, r.guesses.asked = square, true }})
	}
}

func (r *Review) guessCaption() string {
	const mostRanks = 4
	name := r.players[r.viewer].Named()
	odds, hidden := r.odds()[r.guesses.chosen]
	switch {
	case len(r.odds()) == 0:
		return r.say("study.guess.nothing", name)
	case !r.guesses.asked || !hidden:
		return r.say("study.guess.how", name)
	}
	var chances []string
	for _, rank := range likeliest(odds)[:mostRanks] {
		if percent(odds[rank]) == 0 {
			break
		}
		chances = append(chances, r.say("study.guess.chance", words.Thing("Piece", words.Rank(rank)), words.Number("Percent", percent(odds[rank]))))
	}
	return r.guesses.chosen.String() + ": " + r.host.Settings.Words.Or(chances)
}
