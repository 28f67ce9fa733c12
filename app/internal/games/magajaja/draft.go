package magajaja

import (
	"slices"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// staged is a position in the editor. Its slices are shared with earlier
// drafts, and so are never written to.
type staged struct {
	house magajaja.Rules
	chart *magajaja.Map
	first game.Seat

	tokens [4]magajaja.Space  // in the order of Homelands
	tasks  [4][]magajaja.Task // likewise
	eggs   [4]magajaja.Space  // in the order of Colours
	hands  [magajaja.MaxPlayers]magajaja.Hand
	scores [magajaja.MaxPlayers]int
}

// byHomeland gathers a value for each homeland, by its index.
func byHomeland[T any](value func(land int) T) magajaja.ByHomeland[T] {
	return magajaja.ByHomeland[T]{Mountains: value(0), Sea: value(1), Forest: value(2), Oasis: value(3)}
}

func (room) NewDraft(rules game.Setup) draft.Draft {
	setup := setupOf(rules)
	return staged{house: setup.Rules, chart: setup.Map}
}

// With takes the parts of a position that fit: the rules may have changed
// since, to another island or fewer players.
func (d staged) With(from game.Position) draft.Draft {
	start, ok := from.(magajaja.Start)
	if !ok {
		return d
	}
	for seat := range game.Seat(d.house.Players) {
		if start.Turn == magajaja.PlayerOf(seat) {
			d.first = seat
		}
	}
	for seat, score := range start.Scores[:min(len(start.Scores), d.house.Players)] {
		d.scores[seat] = min(score, d.house.Goal-1)
	}
	moved := d
	for i, egg := range []*magajaja.Space{start.Eggs.Red, start.Eggs.Green, start.Eggs.Blue, start.Eggs.Yellow} {
		land := magajaja.Homelands()[i]
		if token := start.Tokens.Of(land); token != nil && egg != nil {
			moved.tokens[i], moved.eggs[i] = *token, *egg
		}
		if tasks := start.Tasks.Of(land); tasks != nil {
			d.tasks[i] = slices.Clone(tasks)
		}
	}
	if moved.check() == nil {
		d.tokens, d.eggs = moved.tokens, moved.eggs
	}
	return d.withHands(start.Hands)
}

// withHands gives the first players these hands, and takes away the cards of
// the others if the box has too few.
func (d staged) withHands(hands []magajaja.Hand) staged {
	mixed, bare := d, d
	bare.hands = [magajaja.MaxPlayers]magajaja.Hand{}
	for seat, hand := range hands[:min(len(hands), d.house.Players)] {
		mixed.hands[seat] = slices.Sorted(slices.Values(hand))
		bare.hands[seat] = mixed.hands[seat]
	}
	for _, choice := range []staged{mixed, bare} {
		if choice.check() == nil {
			return choice
		}
	}
	return d
}

func (d staged) check() error {
	_, err := d.Setup().Begin(0)
	return err
}

func (d staged) island() *magajaja.Island {
	island, _ := d.chart.Island() // a game has been dealt on it
	return island
}

func (d staged) Turn() game.Seat         { return d.first }
func (d staged) Position() game.Position { return d.start() }
func (staged) Obstacle() draft.Sentence  { return nil }

func (d staged) Setup() game.Setup {
	return &magajaja.Setup{Rules: d.house, Map: d.chart, Start: d.start()}
}

func (d staged) start() magajaja.Start {
	start := magajaja.Start{
		Turn: magajaja.PlayerOf(d.first), Scores: d.scores[:d.house.Players],
		Tokens: byHomeland(func(land int) *magajaja.Space { return &d.tokens[land] }),
		Tasks:  byHomeland(func(land int) []magajaja.Task { return append([]magajaja.Task{}, d.tasks[land]...) }),
		Eggs:   magajaja.EggSpaces{Red: &d.eggs[0], Green: &d.eggs[1], Blue: &d.eggs[2], Yellow: &d.eggs[3]},
	}
	for _, hand := range d.hands[:d.house.Players] {
		start.Hands = append(start.Hands, append(magajaja.Hand{}, hand...))
	}
	return start
}

func (d staged) View() game.View {
	view := magajaja.View{
		Status: game.Opening(d.first), Seat: game.Referee, Rules: d.house, Island: d.island(),
		Hands: d.hands[:d.house.Players], Scores: d.scores[:d.house.Players],
		Tokens: byHomeland(func(land int) magajaja.Space { return d.tokens[land] }),
		Tasks: byHomeland(func(land int) magajaja.Deck {
			return magajaja.Deck{Top: d.topTask(land), Left: len(d.tasks[land])}
		}),
	}
	view.Rules.Eggs = magajaja.EggsShown // under by_homeland the table would leave them dark
	for i, colour := range magajaja.Colours() {
		view.Eggs[i] = magajaja.Egg{Space: d.eggs[i], Worn: colour, Glows: byHomeland(func(int) magajaja.Colour { return colour })}
	}
	return view
}

func (d staged) topTask(land int) magajaja.Task {
	if len(d.tasks[land]) == 0 {
		return magajaja.Task{}
	}
	return d.tasks[land][0]
}

func (d staged) Warnings(game.Status) (warnings []draft.Sentence) {
	for i, colour := range magajaja.Colours() {
		if land := slices.Index(d.tokens[:], d.eggs[i]); land >= 0 {
			warnings = append(warnings, draft.Say("editor.island.on_token", colourArg(colour), landArg(magajaja.Homelands()[land])))
		}
	}
	if d.house.Eggs == magajaja.EggsByHomeland {
		warnings = append(warnings, draft.Say("editor.island.by_homeland"))
	}
	return warnings
}

func (d staged) At(name draft.Place, _ settings.Numbering) widgets.Look {
	if egg := slices.Index(d.eggs[:], spaceOf(name)); egg >= 0 {
		return eggLook(magajaja.Colours()[egg])
	}
	if land := slices.Index(d.tokens[:], spaceOf(name)); land >= 0 {
		return tokenLook(magajaja.Homelands()[land])
	}
	return nil
}

// shift moves one of four things to a space, and swaps it with another that is there.
func shift(spaces *[4]magajaja.Space, index int, to magajaja.Space) {
	if other := slices.Index(spaces[:], to); other >= 0 {
		spaces[other] = spaces[index]
	}
	spaces[index] = to
}

func (d staged) putEgg(egg int, name draft.Place) draft.Edit {
	shift(&d.eggs, egg, spaceOf(name))
	return draft.Edit{Draft: d}
}

func (d staged) putToken(land int, name draft.Place) draft.Edit {
	if d.island().Sites()[spaceOf(name)].Icon != "" {
		return draft.Refuse("editor.island.token_on_icon")
	}
	shift(&d.tokens, land, spaceOf(name))
	return draft.Edit{Draft: d}
}

// Move takes the egg, where an egg lies on a token.
func (d staged) Move(from, to draft.Place) draft.Edit {
	if egg := slices.Index(d.eggs[:], spaceOf(from)); egg >= 0 {
		return d.putEgg(egg, to)
	}
	if land := slices.Index(d.tokens[:], spaceOf(from)); land >= 0 {
		return d.putToken(land, to)
	}
	return draft.Edit{Draft: d}
}

func (staged) Erase(draft.Place) draft.Edit {
	return draft.Refuse("editor.island.always_stay")
}

func (d staged) Cleared() draft.Edit {
	d.hands, d.scores = [magajaja.MaxPlayers]magajaja.Hand{}, [magajaja.MaxPlayers]int{}
	return draft.Edit{Draft: d, Note: draft.Say("editor.island.cleared")}
}

func (d staged) WithTurn(seat game.Seat) draft.Draft {
	d.first = seat
	return d
}
