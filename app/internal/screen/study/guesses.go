package study

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// guesses is the overlay of what the computer makes of each piece that
// is hidden from the viewed seat.
type guesses struct {
	on     bool
	chosen widgets.SpotName // whose odds the caption spells out, if any

	from standpoint // of the odds, which are too slow to work out for every frame
	odds map[widgets.SpotName]table.Guesses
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
	toggle := screen.PressIf(!r.sealed, r.toggleGuesses)
	return widgets.Button{
		Name: "guesses", Icon: "ui-hint", Text: r.Say("study.tool.guess"), Says: r.Say("name.study.guess"),
		Key: fyne.KeyG, Tone: screen.ToggleTone(r.guessing()), Press: toggle,
	}
}

// toggleGuesses takes a seat if none is viewed: the computer's, or else the first.
func (r *Review) toggleGuesses() {
	r.rest()
	r.guesses, r.pen = guesses{on: !r.guessing()}, screen.Pen{}
	if !r.viewsSeat() {
		r.viewer = game.Seat(max(0, slices.IndexFunc(r.players, func(p seating.Player) bool { return !p.Person() })))
	}
}

func (r *Review) odds() map[widgets.SpotName]table.Guesses {
	if here := (standpoint{r.line, r.line.Played(), r.viewer}); here != r.guesses.from {
		r.guesses.from, r.guesses.odds = here, r.traits.Guess(r.line.Listener(here.seat).Knowledge(), r.Settings.Numbering)
	}
	return r.guesses.odds
}

func percent(chance float32) int { return int(chance*100 + 0.5) }

// drawGuesses covers each hidden piece with a card that no one could take for a piece.
func (r *Review) drawGuesses(f *widgets.Frame, places []table.Place) {
	for _, place := range places {
		guessed, hidden := r.odds()[place.Name]
		if !hidden {
			continue
		}
		likeliest, at := guessed.Odds[0], place.Area
		fill := theme.White
		if likeliest.Chance >= 0.5 { // likelier than all the others together
			fill = theme.Sun
		}
		f.Put(widgets.Box{Fill: fill, Edge: r.players[guessed.Owner].Team.Colour, Radius: 8, Line: 3}, at)
		f.Put(widgets.Label{Text: likeliest.Badge, Size: 33, Colour: theme.Projector.Ink}, at.At(0.5, 0.33).Around(at.W, 46))
		f.Put(widgets.Label{Text: strconv.Itoa(percent(likeliest.Chance)) + "%", Size: 21, Colour: theme.Projector.Ink}, at.At(0.5, 0.74).Around(at.W, 30))
		if r.guesses.chosen == place.Name {
			f.Put(widgets.Ring{Colour: screen.PenColour, Radius: 10}, at.Inset(-4))
		}
		f.Add(widgets.Spot{Name: place.Name, Says: screen.PlaceName(r.Settings.Words, place.Name), Area: at.Inset(-2), Press: func() { r.guesses.chosen = place.Name }})
	}
}

func (r *Review) guessCaption() string {
	const mostNamed = 4
	name := r.players[r.viewer].Named()
	guessed, hidden := r.odds()[r.guesses.chosen]
	switch {
	case len(r.odds()) == 0:
		return r.Say("study.guess.nothing", name)
	case !hidden:
		return r.Say("study.guess.how", name)
	}
	var chances []string
	for _, guess := range guessed.Odds[:min(len(guessed.Odds), mostNamed)] {
		if percent(guess.Chance) > 0 {
			chances = append(chances, r.Say("study.guess.chance", words.Thing("Piece", guess.Noun), words.Number("Percent", percent(guess.Chance))))
		}
	}
	return string(r.guesses.chosen) + ": " + r.Settings.Words.Or(chances)
}
