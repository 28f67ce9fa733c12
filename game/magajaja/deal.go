package magajaja

import (
	"cmp"
	"slices"
	"strconv"

	"dinotable/game"
)

// Files with no [start] replay through this file: what it deals must never change.

const (
	openingHand = 5
	// A scatter seldom fails, unless typed pieces leave no room beside a token.
	scatterTries = 20
)

func (s *state) seatPlayers(start Start, _ game.Seed) error {
	if start.Turn != "" {
		number, err := strconv.Atoi(string(start.Turn))
		if err != nil || number < 1 || number > s.rules.Players {
			return game.BadSetup("start.turn", "there is no player %s when players = %d", start.Turn, s.rules.Players)
		}
		s.status.Turn = game.Seat(number - 1)
	}
	if start.Scores != nil && len(start.Scores) != s.rules.Players {
		return game.BadSetup("start.scores", "there are %d scores, but players = %d", len(start.Scores), s.rules.Players)
	}
	for seat, score := range start.Scores {
		if score < 0 || score >= s.rules.Goal {
			return game.BadSetup("start.scores", "a score of %d is not from 0 to %d, one below the goal", score, s.rules.Goal-1)
		}
		s.scores[seat] = score
	}
	return nil
}

func (s *state) placePieces(start Start, seed game.Seed) error {
	var tokens, eggs []Space
	for _, land := range Homelands() {
		if typed := start.Tokens.Of(land); typed != nil {
			if !slices.Contains(s.island.spacesWith(""), *typed) || slices.Contains(tokens, *typed) {
				return game.BadSetup("start.tokens", "the %s token needs a space of its own with no icon, and %d is not one", land, *typed)
			}
			tokens = append(tokens, *typed)
		}
	}
	for i, typed := range start.Eggs.inOrder() {
		if *typed != nil {
			if !s.island.has(**typed) || slices.Contains(eggs, **typed) {
				return game.BadSetup("start.eggs", "the %s egg needs a space of its own from 0 to %d, and %d is not one",
					Colours()[i], len(s.island.sites)-1, **typed)
			}
			eggs = append(eggs, **typed)
		}
	}
	if room := without(s.island.spacesWith(""), slices.Concat(tokens, eggs)); len(tokens)+len(room) < homelands {
		return game.Flaw{Name: "no_room"}.At("start.eggs", "the eggs leave too few spaces with no icon for the tokens")
	}
	chance, roomy := seed.Chance("deal"), false
	for try := 0; try < scatterTries && !roomy; try++ {
		roomy = s.scatter(start, slices.Concat(tokens, eggs), &chance)
	}
	if !roomy && len(tokens)+len(eggs) == 0 {
		s.moor(&chance)
	}
	s.colourEggs(&chance)
	// The order of the eggs is public, so it must not follow their colours.
	slices.SortFunc(s.eggs[:], func(a, b egg) int { return cmp.Compare(a.space, b.space) })
	return nil
}

// scatter places the tokens and eggs that the start leaves out, and reports
// whether each of those eggs found room beside a different token.
func (s *state) scatter(start Start, taken []Space, chance *game.Chance) bool {
	roomy := true
	place := func(typed *Space, wanted []Space) Space {
		if typed != nil {
			return *typed
		}
		free := without(wanted, taken)
		if len(free) == 0 {
			free, roomy = without(s.island.spacesWith(""), taken), false
		}
		if len(free) == 0 { // only an egg gets here, and a homeland has an icon for each
			free = without(s.island.spacesWith(Mountains), taken)
		}
		taken = append(taken, game.Pick(chance, free))
		return taken[len(taken)-1]
	}
	lands := Homelands()
	for _, land := range lands {
		*s.tokens.at(land) = place(start.Tokens.Of(land), s.island.spacesWith(""))
	}
	game.Shuffle(chance, lands[:])
	for i, typed := range start.Eggs.inOrder() {
		var beside []Space
		for _, path := range s.island.paths[s.tokens.Of(lands[i])] {
			beside = append(beside, path.To)
		}
		s.eggs[i].space = place(*typed, beside)
	}
	return roomy
}

func without(spaces, taken []Space) []Space {
	return slices.DeleteFunc(spaces, func(space Space) bool { return slices.Contains(taken, space) })
}

// moor deals on a map so cramped that scattering found no room.
func (s *state) moor(chance *game.Chance) {
	berths := s.island.berths(nil, 0)
	game.Shuffle(chance, berths)
	for i, land := range Homelands() {
		*s.tokens.at(land) = berths[i].token
	}
	game.Shuffle(chance, berths) // else a token would tell the colour of the egg beside it
	for i := range s.eggs {
		s.eggs[i].space = berths[i].egg
	}
}

// colourEggs expects the eggs in the order of Colours. Under EggsByHomeland it
// deals a Latin square, so that every token can see every colour.
func (s *state) colourEggs(chance *game.Chance) {
	for i, land := range Homelands() {
		colours := Colours()
		for s.rules.Eggs == EggsByHomeland && s.repeatsColour(colours, i) {
			game.Shuffle(chance, colours)
		}
		for e := range s.eggs {
			*s.eggs[e].glows.at(land) = colours[e]
		}
	}
}

func (s *state) repeatsColour(colours []Colour, landsDone int) bool {
	lands := Homelands()
	for _, land := range lands[:landsDone] {
		for e, egg := range s.eggs {
			if egg.glows.Of(land) == colours[e] {
				return true
			}
		}
	}
	return false
}

func (s *state) dealCards(start Start, _ game.Seed) error {
	if start.Hands != nil && len(start.Hands) != s.rules.Players {
		return game.BadSetup("start.hands", "there are %d hands, but players = %d", len(start.Hands), s.rules.Players)
	}
	deck := Hand(slices.Clone(s.island.cards))
	for seat, hand := range start.Hands {
		if len(hand) > HandLimit {
			return game.BadSetup("start.hands", "player %d holds %d cards; the most is %d", seat+1, len(hand), HandLimit)
		}
		for _, card := range hand {
			var found bool
			if deck, found = deck.without(card); !found {
				return game.BadSetup("start.hands", "the hands hold more %s cards than the box", card)
			}
		}
		s.hands[seat] = hand.with()
	}
	game.Shuffle(&s.chance, deck)
	for seat := len(start.Hands); seat < s.rules.Players; seat++ {
		s.hands[seat], deck = deck[:openingHand].with(), deck[openingHand:]
	}
	s.deck = deck
	return nil
}

func (s *state) stackTasks(start Start, seed game.Seed) error {
	chance := seed.Chance("tasks")
	for _, land := range Homelands() {
		tasks := slices.Clone(s.island.tasks)
		game.Shuffle(&chance, tasks)
		if typed := start.Tasks.Of(land); typed != nil {
			tasks = slices.Clone(typed)
		}
		*s.tasks.at(land) = tasks
	}
	return nil
}
