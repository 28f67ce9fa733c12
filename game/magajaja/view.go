package magajaja

import (
	"slices"

	"dinotable/game"
)

// Egg is what a seat knows of an egg.
type Egg struct {
	Space Space
	Worn  Colour             // shown at all times by a house rule; else empty
	Glows ByHomeland[Colour] // the colours that have been seen
	Age   ByHomeland[int]    // how many glows ago each was seen; 0 is the latest
}

// Deck is the face-up pile of one homeland's tasks.
type Deck struct {
	Top  Task // zero when none is left
	Left int
}

// View is what one seat knows, were its memory perfect.
type View struct {
	game.Status
	Seat     game.Seat
	Rules    Rules
	Island   *Island
	Phase    Phase
	Tokens   ByHomeland[Space]
	Eggs     [4]Egg // each keeps its index all game
	Carried  int    // the egg to place, while Placing
	Tasks    ByHomeland[Deck]
	Hands    []Hand
	Scores   []int
	DrawPile int
}

func (s *state) View(seat game.Seat) game.View { return s.view(seat) }

func (s *state) view(seat game.Seat) View {
	view := View{
		Status: s.status, Seat: seat, Rules: s.rules, Island: s.island, Phase: s.phase, Tokens: s.tokens,
		Carried: s.carried, Scores: slices.Clone(s.scores[:s.rules.Players]), DrawPile: len(s.deck),
	}
	for i, egg := range s.eggs {
		view.Eggs[i] = s.describe(egg, seat)
	}
	for _, land := range Homelands() {
		if tasks := s.tasks.Of(land); len(tasks) > 0 {
			*view.Tasks.at(land) = Deck{Top: tasks[0], Left: len(tasks)}
		}
	}
	for owner, hand := range s.hands[:s.rules.Players] {
		told := make(Hand, len(hand))
		if s.rules.Hands != HandsHidden || seat.Sees(game.Seat(owner)) {
			copy(told, hand)
		}
		view.Hands = append(view.Hands, told)
	}
	return view
}

func (s *state) describe(egg egg, viewer game.Seat) Egg {
	told := Egg{Space: egg.space}
	for _, land := range Homelands() {
		if s.rules.Eggs == EggsShown || viewer == game.Referee || egg.seenAt.Of(land) > 0 {
			*told.Glows.at(land) = egg.glows.Of(land)
			*told.Age.at(land) = s.glows - egg.seenAt.Of(land)
		}
	}
	if s.rules.Eggs == EggsShown || s.rules.Eggs == EggsRemembered {
		told.Worn = told.Glows.Mountains
	}
	return told
}

// EggAt finds the egg on a space.
func (v *View) EggAt(space Space) (index int, found bool) {
	for i := range v.Eggs {
		if v.Eggs[i].Space == space {
			return i, true
		}
	}
	return 0, false
}

// TokenAt finds the homeland whose token is on a space.
func (v *View) TokenAt(space Space) (land Homeland, found bool) {
	for _, land := range Homelands() {
		if v.Tokens.Of(land) == space {
			return land, true
		}
	}
	return "", false
}

// Landings lists where the carried egg may fly.
func (v View) Landings() []Space {
	if v.Over() || v.Phase != Placing {
		return nil
	}
	from := v.Eggs[v.Carried].Space
	land, _ := v.TokenAt(from)
	return slices.DeleteFunc(v.Island.spacesWith(land), func(space Space) bool { return v.blocked(from, space) })
}

// Draws lists how many cards the player on turn may draw now.
func (v View) Draws() []int {
	if v.Over() || v.Phase == Placing {
		return nil
	}
	if room := HandLimit - len(v.Hands[v.Turn]); room > 0 {
		return []int{1, 2}[:min(room, 2)]
	}
	canMove := func(egg Egg) bool { return len(v.Routes(egg.Space)) > 0 }
	if slices.Contains(v.Hands[v.Turn], FaceDown) || slices.ContainsFunc(v.Eggs[:], canMove) {
		return nil
	}
	return []int{0}
}

// Legal lists the seat's choices. Of the routes that take one egg to the same
// space, it lists only the cheapest.
func (v View) Legal() []game.Action {
	if v.Over() || v.Seat != v.Turn {
		return nil
	}
	var actions []game.Action
	for _, egg := range v.Eggs {
		for _, route := range v.Routes(egg.Space) {
			actions = append(actions, route.Action())
		}
	}
	for _, space := range v.Landings() {
		actions = append(actions, Place(space))
	}
	for _, count := range v.Draws() {
		actions = append(actions, Draw(count))
	}
	return actions
}

// Moved is an egg travelling along a route. Egg is an index into View.Eggs.
type Moved struct {
	By    game.Seat
	Egg   int
	Route Route
}

// SeenBy tells everyone.
func (e Moved) SeenBy(game.Seat) game.Event { return e }

// Glowed is an egg showing its colour on a token. A match wins the top task.
type Glowed struct {
	By       game.Seat
	Egg      int
	Homeland Homeland
	Colour   Colour
	Match    bool
}

// SeenBy tells everyone.
func (e Glowed) SeenBy(game.Seat) game.Event { return e }

// Flew is an egg leaving a token for an icon.
type Flew struct {
	Egg      int
	From, To Space
}

// SeenBy tells everyone.
func (e Flew) SeenBy(game.Seat) game.Event { return e }

// Drew is a player taking cards, which ends the turn.
type Drew struct {
	By    game.Seat
	Cards []Card

	secret bool
}

// SeenBy shows other players only the backs when hands are hidden.
func (e Drew) SeenBy(viewer game.Seat) game.Event {
	if e.secret && !viewer.Sees(e.By) {
		e.Cards = make([]Card, len(e.Cards))
	}
	return e
}
