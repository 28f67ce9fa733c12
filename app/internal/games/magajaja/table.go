package magajaja

import (
	"slices"
	"strconv"
	"strings"

	"dinotable/app/internal/draft"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/widgets"
)

// board is the table of the glowing eggs. A route is planned before it is
// played: by its destination, or card by card.
type board struct {
	picked bool
	route  magajaja.Route
	card   magajaja.Card // the next to play, when going card by card
}

func (b *board) Reset() { *b = board{} }

func (*board) Secret(public game.View) bool {
	return viewOf(public).Rules.Hands == magajaja.HandsHidden
}

func (*board) WhyOver(status game.Status) words.Key {
	return map[game.Reason]words.Key{
		magajaja.ReasonLegendaryEggs: "magajaja.end.legendary_eggs",
		magajaja.ReasonNoRoutes:      "magajaja.end.no_routes",
		magajaja.ReasonQuietLimit:    "magajaja.end.quiet_limit",
	}[status.Reason]
}

// Presses lists the spots of a draw, a landing, or a route up to its preview.
func (*board) Presses(action game.Action) []widgets.SpotName {
	parts := action.Words()
	last := "space " + parts[len(parts)-1]
	switch parts[0] {
	case "draw":
		return table.SpotsNamed(string(action))
	case "place":
		return table.SpotsNamed(last)
	}
	return table.SpotsNamed("space "+parts[0], last)
}

// faceDown reports whether the screen may not show the hand of the player on turn.
func (s scene) faceDown() bool { return s.view.Rules.Hands == magajaja.HandsHidden && s.Own == nil }

func (b *board) Prompt(m table.Moment) string {
	switch s := sceneOf(m); {
	case s.view.Phase == magajaja.Placing:
		land, _ := s.view.TokenAt(s.view.Eggs[s.view.Carried].Space)
		return s.SayToMover("magajaja.prompt.fly", landArg(land))
	case s.view.Phase == magajaja.Drawing:
		return s.SayToMover("magajaja.prompt.draw")
	case b.card != magajaja.FaceDown:
		return s.SayToMover("magajaja.prompt.path")
	case len(b.route.Steps) > 0 && !s.faceDown():
		return s.SayToMover("magajaja.prompt.confirm")
	case b.picked:
		return s.SayToMover("magajaja.prompt.whither")
	case s.view.Rules.Hands != magajaja.HandsHidden && slices.Contains(s.view.Draws(), 0): // of a hidden hand, this would tell too much
		return s.SayToMover("magajaja.prompt.pass")
	case len(s.view.Hands[s.view.Turn]) == magajaja.HandLimit:
		return s.SayToMover("magajaja.prompt.choose")
	}
	return m.SayToMover("magajaja.prompt.choose_or_draw")
}

func (b *board) Draw(f *widgets.Frame, m table.Moment) {
	s := sceneOf(m)
	planning := s.Input != nil && b.picked && !s.faceDown()
	if planning {
		s.raised = b.playedCards(s.view.Hands[s.view.Turn])
	}
	if s.Input != nil && s.view.Phase == magajaja.Moving {
		s.risen = b.eggsOnOffer(s)
	}
	l := s.draw(f)
	if planning {
		drawRoute(f, s, l, b.route)
	}
	switch {
	case s.Input == nil:
	case s.view.Phase == magajaja.Placing:
		addLandingSpots(f, s, l)
	case s.view.Phase == magajaja.Moving:
		b.addRouteSpots(f, s, l)
	}
	s.drawEggs(f, l, s.drawCarried(f, l))
	if planning {
		drawFare(f, l, b.route)
	}
	b.drawButtons(f, s, l)
}

// drawCarried draws the egg that waits to fly, still lit and with its bird, and returns its index or -1.
func (s scene) drawCarried(f *widgets.Frame, l layout) int {
	if s.view.Over() || s.view.Phase != magajaja.Placing {
		return -1
	}
	egg := s.view.Eggs[s.view.Carried]
	land, _ := s.view.TokenAt(egg.Space)
	at, colour := l.heldEgg(f, egg.Space), egg.Glows.Of(land)
	f.Put(haloOf(colour), at.Scaled(haloSize))
	f.Put(widgets.Picture{Name: movementCard(magajaja.Pterodactyl).Face}, at.Scaled(1.3).Moved(at.W*0.1, -at.H*0.8))
	f.Put(eggLook(colour), at)
	return s.view.Carried
}

func (*board) Places(f *widgets.Frame, m table.Moment) []table.Place {
	l := layOut(f, viewOf(m.View))
	places := make([]table.Place, len(l.centres))
	for i := range places {
		at := l.space(magajaja.Space(i))
		places[i] = table.Place{Name: spotOf(magajaja.Space(i)), Area: at, Labels: []table.Coordinate{{Text: strconv.Itoa(i), At: at.At(0.9, 1.02)}}}
	}
	return places
}

// Standing is each player's Legendary Eggs.
func (*board) Standing(public game.View) []int { return viewOf(public).Scores }

func (*board) Trace(_ game.Seat, action game.Action) (spaces []widgets.SpotName) {
	for _, word := range action.Words() {
		if number, err := strconv.Atoi(word); err == nil && action.Words()[0] != "draw" {
			spaces = append(spaces, spotOf(magajaja.Space(number)))
		}
	}
	return spaces
}

func (*board) Describe(w words.Language, action game.Action) string {
	parts := action.Words()
	switch last := parts[len(parts)-1]; parts[0] {
	case "draw":
		cards, _ := strconv.Atoi(last) // the referee has read it
		return w.Say("study.action.draw_cards", words.Count(cards))
	case "place":
		return table.Describe(w, action)
	default:
		return table.Describe(w, game.Action(parts[0]+"-"+last))
	}
}

func spotOf(space magajaja.Space) widgets.SpotName {
	return widgets.SpotName("space " + strconv.Itoa(int(space)))
}

func spaceOf(name draft.Place) magajaja.Space {
	number, _ := strconv.Atoi(strings.TrimPrefix(string(name), "space ")) // the island has no other places
	return magajaja.Space(number)
}
