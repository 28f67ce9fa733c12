package pebbles

import (
	"slices"
	"strconv"

	"dinotable/app/internal/games/testdata/pebbles/rules"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

var pebble = widgets.Picture{Name: "rock"}

// board is the table: the heap, three buttons and the players.
type board struct{}

func heapIn(f *widgets.Frame) widgets.Rect { return f.Bounds.At(0.5, 0.3).Around(900, 200) }

func (board) Draw(f *widgets.Frame, m table.Moment) {
	view := viewOf(m.View)
	f.Scenery("scene-valley", nil, widgets.Rect{})
	for _, at := range heapIn(f).Cells(rules.MostPebbles/2, 2, 4)[:view.Left] {
		f.Put(pebble, at.Fit(1, 1))
	}
	for i, at := range f.Bounds.At(0.5, 0.85).Around(900, 180).Cells(len(m.Players), 1, 16) {
		f.Panel(at)
		inner := at.Inset(14)
		if peek, has := m.Peek(game.Seat(i)); has {
			f.Button(peek, inner.CutBottom(54))
		}
		m.DrawFace(f, game.Seat(i), inner.CutLeft(inner.H))
		if view.Reach[i] > 0 {
			f.Text(m.Say("pebbles.reach", words.Number("Reach", view.Reach[i])), 24, inner)
		}
	}
	for i, at := range f.Bounds.At(0.5, 0.58).Around(480, 100).Cells(rules.MostTaken, 1, 16) {
		if take := rules.Take(i + 1); m.Input != nil {
			f.Button(widgets.Button{Name: widgets.SpotName(take), Text: strconv.Itoa(i + 1), Tone: widgets.Onward, Press: func() { m.Input.Act(take) }}, at)
		}
	}
}

func (b board) Cues(_, after table.Moment, events []game.Event) (cues []table.Cue) {
	for _, event := range events {
		took := event.(rules.Took)
		cues = append(cues, table.Cue{
			Length: table.Millis(700), Still: 1, Sound: sound.Step,
			Caption: after.Say("pebbles.took", after.Players[took.By].Named(), words.Number("Taken", took.Count)),
			Draw: func(f *widgets.Frame, t float32) {
				b.Draw(f, after)
				f.Burst(pebble, heapIn(f).Centre(), took.Count, 80, 240, t)
			},
		})
	}
	return cues
}

func (board) Prompt(m table.Moment) string                         { return m.SayToMover("pebbles.prompt") }
func (board) WhyOver(game.Status) words.Key                        { return "sheet.reason.last_pebble" }
func (board) Presses(action game.Action) []widgets.SpotName        { return table.SpotsNamed(string(action)) }
func (board) Trace(game.Seat, game.Action) []widgets.SpotName      { return nil }
func (board) Describe(w words.Language, action game.Action) string { return table.Describe(w, action) }
func (board) Secret(game.View) bool                                { return true }
func (board) Reset()                                               {}

func (board) Standing(public game.View) []int {
	return slices.Repeat([]int{viewOf(public).Left}, len(rules.Seats))
}

func (board) Places(f *widgets.Frame, _ table.Moment) []table.Place {
	return []table.Place{{Name: "heap", Area: heapIn(f)}}
}

func (board) Faults(game.Seat, settings.Numbering) guide.Faults {
	return guide.Faults{{Rule: rules.RuleReach}: {pebble, guide.Barred(pebble)}, {Rule: guide.RuleFaceDown}: {guide.Barred(guide.Puzzle)}}
}
