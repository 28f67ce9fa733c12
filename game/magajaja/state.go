package magajaja

import (
	"slices"
	"strconv"

	"dinotable/game"
)

// Phase is what the player on turn does next.
type Phase uint8

// The phases.
const (
	Moving  Phase = iota // move an egg along a Route, or only Draw
	Placing              // Place the egg that glowed
	Drawing              // Draw
)

// The rules that Magajaja refuses by.
const (
	RuleNoEgg      game.Rule = "no_egg"
	RuleNoPath     game.Rule = "no_path"
	RuleWrongCard  game.Rule = "wrong_card"
	RuleNotInHand  game.Rule = "not_in_hand"
	RuleEggInWay   game.Rule = "egg_in_the_way"
	RuleTokenStops game.Rule = "token_stops"
	RuleIcon       game.Rule = "icon"
	RuleHandLimit  game.Rule = "hand_limit"
)

// ReasonLegendaryEggs is how a game is won: a player has reached the goal.
const ReasonLegendaryEggs game.Reason = "legendary_eggs"

// Place is the action that flies the egg that glowed to a space.
func Place(space Space) game.Action { return game.Action("place " + strconv.Itoa(int(space))) }

// Draw is the action that ends a turn by drawing cards.
func Draw(count int) game.Action { return game.Action("draw " + strconv.Itoa(count)) }

type egg struct {
	space  Space
	glows  ByHomeland[Colour]
	seenAt ByHomeland[int] // the number of the glow that last showed it; 0 for never
}

type state struct {
	rules    Rules
	island   *Island
	status   game.Status
	phase    Phase
	tokens   ByHomeland[Space]
	eggs     [4]egg
	carried  int // the egg to place
	glows    int
	tasks    ByHomeland[[]Task]
	hands    [MaxPlayers]Hand
	scores   [MaxPlayers]int
	deck     []Card
	discards Hand
	chance   game.Chance
	idle     int // turns in a row that drew no card
	quiet    int // turns since the latest Legendary Egg
}

func (s *state) Status() game.Status { return s.status }

func (s *state) Position() game.Position {
	start := Start{Turn: PlayerOf(s.status.Turn), Scores: slices.Clone(s.scores[:s.rules.Players])}
	for _, hand := range s.hands[:s.rules.Players] {
		start.Hands = append(start.Hands, hand.with())
	}
	for _, land := range Homelands() {
		*start.Tokens.at(land) = new(s.tokens.Of(land))
		*start.Tasks.at(land) = append([]Task{}, s.tasks.Of(land)...)
	}
	for _, egg := range s.eggs {
		*start.Eggs.inOrder()[slices.Index(Colours(), egg.glows.Mountains)] = new(egg.space)
	}
	return start
}

func (s *state) Apply(action game.Action) (game.State, []game.Event, error) {
	if err := s.status.CheckOpen(); err != nil {
		return nil, nil, err
	}
	next := *s
	var events []game.Event
	var err error
	switch words := action.Words(); {
	case len(words) == 2 && words[0] == "place":
		events, err = next.place(words[1])
	case len(words) == 2 && words[0] == "draw":
		events, err = next.draw(words[1])
	default:
		events, err = next.move(words)
	}
	if err != nil {
		return nil, nil, err
	}
	return &next, events, nil
}

// truth is the referee's view, which answers questions about routes.
func (s *state) truth() View { return s.view(game.Referee) }

func (s *state) outOfOrder() error {
	switch s.phase {
	case Moving:
		return game.RuleTurnOrder.Variant("move").Refuse("An egg only flies right after it glows.")
	case Placing:
		return game.RuleTurnOrder.Variant("place").Refuse("First fly the egg to a small picture of that homeland.")
	default:
		return game.RuleTurnOrder.Variant("draw").Refuse("You've moved an egg. Now take cards.")
	}
}

func (s *state) move(words []string) ([]game.Event, error) {
	route, err := s.island.parseRoute(words)
	if err != nil {
		return nil, err
	}
	if s.phase != Moving {
		return nil, s.outOfOrder()
	}
	truth, player := s.truth(), s.status.Turn
	if err := truth.Check(route); err != nil {
		return nil, err
	}
	for _, step := range route.Steps {
		s.hands[player], _ = s.hands[player].without(step.Card)
		s.discards = s.discards.with(step.Card)
	}
	moved, _ := truth.EggAt(route.From)
	s.eggs[moved].space = route.End()
	s.phase = Drawing
	events := []game.Event{Moved{By: player, Egg: moved, Route: route}}
	if land, onToken := truth.TokenAt(route.End()); onToken {
		events = append(events, s.glow(moved, land))
	}
	return events, nil
}

func (s *state) glow(index int, land Homeland) Glowed {
	player, egg := s.status.Turn, &s.eggs[index]
	s.glows++
	for _, other := range Homelands() {
		if other == land || s.rules.Eggs != EggsByHomeland {
			*egg.seenAt.at(other) = s.glows
		}
	}
	glowed := Glowed{By: player, Egg: index, Homeland: land, Colour: egg.glows.Of(land)}
	if tasks := s.tasks.Of(land); len(tasks) > 0 && tasks[0].Wants(glowed.Colour) {
		glowed.Match = true
		*s.tasks.at(land) = tasks[1:]
		s.scores[player]++
		s.quiet = 0
	}
	switch {
	case s.scores[player] == s.rules.Goal:
		s.status.Turns++
		s.status = s.status.Ended(player, ReasonLegendaryEggs)
	case glowed.Match || s.rules.Mismatch == Fly:
		s.phase, s.carried = Placing, index
	}
	return glowed
}

func (s *state) place(word string) ([]game.Event, error) {
	space, err := s.island.parseSpace(word)
	if err != nil {
		return nil, err
	}
	if s.phase != Placing {
		return nil, s.outOfOrder()
	}
	truth, from := s.truth(), s.eggs[s.carried].space
	if !slices.Contains(truth.Landings(), space) {
		land, _ := truth.TokenAt(from)
		return nil, RuleIcon.Variant(string(land)).Refuse("Fly the egg to an empty space with a picture of the %s.", land)
	}
	s.eggs[s.carried].space = space
	s.phase = Drawing
	return []game.Event{Flew{Egg: s.carried, From: from, To: space}}, nil
}

func (s *state) draw(word string) ([]game.Event, error) {
	count, err := strconv.Atoi(word)
	player := s.status.Turn
	switch {
	case err != nil:
		return nil, game.RuleNotation.Refuse("Write draw 1 or draw 2.")
	case s.phase == Placing:
		return nil, s.outOfOrder()
	case slices.Contains(s.truth().Draws(), count):
	case len(s.hands[player]) == HandLimit:
		return nil, RuleHandLimit.Variant("full").Refuse("Your hand is full, so move an egg first.")
	default:
		return nil, game.Grounds{Rule: RuleHandLimit, Limit: HandLimit}.Refuse("Take 1 or 2 cards. You can't hold more than %d.", HandLimit)
	}

	drew := Drew{By: player, secret: s.rules.Hands == HandsHidden}
	for range count {
		if len(s.deck) == 0 {
			s.deck, s.discards = slices.Clone(s.discards), nil
			game.Shuffle(&s.chance, s.deck)
		}
		drew.Cards, s.deck = append(drew.Cards, s.deck[0]), s.deck[1:]
	}
	s.hands[player] = s.hands[player].with(drew.Cards...)
	s.status.Turns++
	s.status.Turn, s.phase = (player+1)%game.Seat(s.rules.Players), Moving
	s.endIfStalled(count)
	return []game.Event{drew}, nil
}
