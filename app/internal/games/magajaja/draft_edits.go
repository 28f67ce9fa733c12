package magajaja

import (
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

func spaceOf(name draft.Place) magajaja.Space {
	number, _ := strconv.Atoi(strings.TrimPrefix(string(name), "space ")) // the island has no other places
	return magajaja.Space(number)
}

func eggLook(colour magajaja.Colour) widgets.Look {
	return widgets.Picture{Name: glowingEgg(colour).Lit}
}

func tokenLook(land magajaja.Homeland) widgets.Look { return widgets.Token{Land: landPicture(land)} }

func (d magajajaDraft) At(name draft.Place, _ settings.Numbering) widgets.Look {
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

func (d magajajaDraft) putEgg(egg int, name draft.Place) draft.Edit {
	shift(&d.eggs, egg, spaceOf(name))
	return draft.Edit{Draft: d}
}

func (d magajajaDraft) putToken(land int, name draft.Place) draft.Edit {
	if d.island().Sites()[spaceOf(name)].Icon != "" {
		return draft.Refuse("editor.island.token_on_icon")
	}
	shift(&d.tokens, land, spaceOf(name))
	return draft.Edit{Draft: d}
}

// Move takes the egg, where an egg lies on a token.
func (d magajajaDraft) Move(from, to draft.Place) draft.Edit {
	if egg := slices.Index(d.eggs[:], spaceOf(from)); egg >= 0 {
		return d.putEgg(egg, to)
	}
	if land := slices.Index(d.tokens[:], spaceOf(from)); land >= 0 {
		return d.putToken(land, to)
	}
	return draft.Edit{Draft: d}
}

func (magajajaDraft) Erase(draft.Place) draft.Edit {
	return draft.Refuse("editor.island.always_stay")
}

func (d magajajaDraft) Cleared() draft.Edit {
	d.hands, d.scores = [magajaja.MaxPlayers]magajaja.Hand{}, [magajaja.MaxPlayers]int{}
	return draft.Edit{Draft: d, Note: draft.Say("editor.island.cleared")}
}

func (d magajajaDraft) WithTurn(seat game.Seat) draft.Draft {
	d.first = seat
	return d
}

func (d magajajaDraft) addCard(seat game.Seat, card magajaja.Card) draft.Edit {
	if len(d.hands[seat]) == magajaja.HandLimit {
		return draft.Refuse("editor.island.hand_full", words.Count(magajaja.HandLimit))
	}
	d.hands[seat] = append(slices.Clone(d.hands[seat]), card)
	slices.Sort(d.hands[seat])
	if d.check() != nil {
		return draft.Refuse("editor.island.box_empty", words.Thing("Card", cardNoun(card)))
	}
	return draft.Edit{Draft: d}
}

func (d magajajaDraft) dropCard(seat game.Seat, index int) draft.Edit {
	d.hands[seat] = slices.Delete(slices.Clone(d.hands[seat]), index, index+1)
	return draft.Edit{Draft: d}
}

func (d magajajaDraft) withScore(seat game.Seat, score int) draft.Edit {
	if score >= d.house.Goal {
		return draft.Refuse("editor.island.would_win")
	}
	d.scores[seat] = score
	return draft.Edit{Draft: d}
}

// allTasks lists each pair of colours once.
func allTasks() (tasks []magajaja.Task) {
	colours := magajaja.Colours()
	for i, one := range colours {
		for _, other := range colours[i+1:] {
			tasks = append(tasks, magajaja.Task{one, other})
		}
	}
	return tasks
}

func sameTaskAs(task magajaja.Task) func(magajaja.Task) bool {
	return func(other magajaja.Task) bool { return other.Wants(task[0]) && other.Wants(task[1]) }
}

// nextTask puts the next pair of colours on top of a deck, from further down if it is there.
func (d magajajaDraft) nextTask(land int) draft.Edit {
	all, deck := allTasks(), slices.Clone(d.tasks[land])
	next := all[(slices.IndexFunc(all, sameTaskAs(d.topTask(land)))+1)%len(all)]
	switch below := slices.IndexFunc(deck, sameTaskAs(next)); {
	case below >= 0:
		deck[0], deck[below] = deck[below], deck[0]
	case len(deck) == 0:
		deck = append(deck, next)
	default:
		deck[0] = next
	}
	d.tasks[land] = deck
	return draft.Edit{Draft: d}
}
