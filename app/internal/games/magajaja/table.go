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
	"dinotable/theme"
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
		played := b.playedCards(s.view.Hands[s.view.Turn])
		s.raised = func(card int) bool { return played[card] }
	}
	l := s.draw(f)
	if planning {
		drawRoute(f, s, l, b.route)
	}
	carried := s.drawCarried(f, l)
	switch {
	case s.Input == nil:
	case s.view.Phase == magajaja.Placing:
		addLandingSpots(f, s, l)
	case s.view.Phase == magajaja.Moving:
		b.addRouteSpots(f, s, l)
	}
	s.drawEggs(f, l, carried)
	b.drawButtons(f, s, l)
}

func (b *board) drawButtons(f *widgets.Frame, s scene, l layout) {
	halves := l.buttons.Cells(2, 1, 8)
	switch {
	case s.Input == nil || s.view.Phase == magajaja.Placing:
		drawPile(f, l.buttons, 3)
	case len(b.route.Steps) > 0 && !s.faceDown():
		f.Button(widgets.Button{Name: "cancel", Icon: "ui-close", Text: s.Say("magajaja.cancel"), Tone: widgets.Inset, Key: "Escape", Press: b.Reset}, halves[0])
		f.Button(widgets.Button{
			Name: "go", Icon: "ui-play", Text: s.Say("magajaja.go"), Tone: widgets.Onward, Wanted: b.card == magajaja.FaceDown,
			Press: func() { s.Input.Act(b.route.Action()) },
		}, halves[1])
	default:
		addDrawButtons(f, s, halves)
	}
}

func drawPile(f *widgets.Frame, at widgets.Rect, cards int) {
	card := at.Fit(widgets.CardWidth, widgets.CardHeight).Scaled(0.9)
	for i := range cards {
		shift := float32(2*i-cards+1) * card.W / 7
		f.Put(widgets.Card{}, card.Moved(shift, 0))
	}
}

func addDrawButtons(f *widgets.Frame, s scene, places []widgets.Rect) {
	held := len(s.view.Hands[s.view.Turn])
	_, pointing := f.Wanted()
	if held == magajaja.HandLimit && (s.faceDown() || len(s.view.Draws()) > 0) {
		f.Button(widgets.Button{Name: "draw 0", Text: s.Say("magajaja.pass"), Tone: widgets.Inset, Wanted: !pointing, Press: func() { s.Input.Act(magajaja.Draw(0)) }}, places[1])
		return
	}
	for i, at := range places {
		count, free := i+1, magajaja.HandLimit-held
		button := widgets.Button{
			Name: widgets.SpotName(magajaja.Draw(count)), Text: " ", Tone: widgets.Inset, Wanted: !pointing && count == min(2, free),
			Press: func() { s.Input.Act(magajaja.Draw(count)) },
		}
		if s.view.Phase == magajaja.Drawing && count <= free {
			button.Tone = widgets.Onward
		}
		f.Button(button, at)
		drawPile(f, f.Lifted(button.Name, at).Scaled(0.66).Moved(0, -12), count)
		f.Put(widgets.Badge{Text: "+" + strconv.Itoa(count), Fill: theme.White, Ink: theme.Outline}, at.At(0.5, 0.8).Around(44, 30))
		if count > free { // it looks out of use, and still says why when pressed
			f.Warp(widgets.Box{Fill: f.Palette.Paper, Radius: 20}, at.Size(), at, 0.75)
		}
	}
}

// drawCarried draws the egg that waits to fly, still lit, and returns its index or -1.
func (s scene) drawCarried(f *widgets.Frame, l layout) int {
	if s.view.Over() || s.view.Phase != magajaja.Placing {
		return -1
	}
	egg := s.view.Eggs[s.view.Carried]
	land, _ := s.view.TokenAt(egg.Space)
	at := l.heldEgg(f, egg.Space)
	f.Egg(glowingEgg(egg.Glows.Of(land)), at.Size(), at, 1)
	return s.view.Carried
}

func (*board) Places(f *widgets.Frame, m table.Moment) []table.Place {
	l := layOut(f, viewOf(m.View))
	places := make([]table.Place, len(l.chart.Spaces))
	for i := range places {
		at := l.space(magajaja.Space(i))
		places[i] = table.Place{Name: spotOf(magajaja.Space(i)), Area: at, Labels: []table.Coordinate{{Text: strconv.Itoa(i), At: at.At(1.05, 1)}}}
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
