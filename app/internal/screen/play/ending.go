package play

import (
	"time"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// partyTakes is how long the ending moves. Then the window rests.
const partyTakes = 4500 * time.Millisecond

// ending is the scene of a game that is over.
type ending struct {
	*sitting
	since    time.Duration
	story    []widgets.Look
	next     widgets.Button // has no name if nothing but a rematch is offered
	presents Presents
	wishes   wishes
	decliner game.Seat // wants the last move to stay, or is Nobody
}

func (e *ending) celebrate() {
	e.since, e.story = e.Stage.Now(), e.tellStory()
	if e.phone == nil {
		e.next, e.presents = e.ways.NextStep(), e.ways.Family.Presents()
	}
	e.Announcer.Play(sound.Fanfare)
}

// kindWord is for whoever did not win.
func (e *ending) kindWord() string {
	beaten := func(seat game.Seat) bool { return !e.Host.Status().Won(seat) }
	return e.Say(e.game.Traits().Finale.KindWord, seating.Names(e.Settings.Words, e.players, beaten))
}

// remark is the kind word, until there is news from another screen.
func (e *ending) remark() string {
	wished, decliner := e.laptop.ending.wishes, e.laptop.ending.decliner
	switch _, asked := e.Host.Question(); {
	case asked != game.Nobody && e.party.InUse():
		return e.Say("phones.asked", e.players[asked].Named())
	case decliner != game.Nobody && !e.sitsHere(decliner):
		return e.Say("phones.no_undo", e.players[decliner].Named())
	case len(wished) > 0:
		return e.Say("phones.rematch.wished", seating.Names(e.Settings.Words, e.players, func(seat game.Seat) bool { return wished[seat] }))
	}
	return e.kindWord()
}

// endingLayout is where the parts of the scene lie.
type endingLayout struct {
	verdict, why, party, kindWord, story, again widgets.Rect
	presents                                    widgets.Rect   // empty if there are none
	left, right                                 []widgets.Rect // two buttons each
}

func layOutEnding(f *widgets.Frame, presents bool) (l endingLayout) {
	area := f.Bounds.Inset(10)
	top := area.CutTop(84)
	width := min(124, (top.W-18)/4)
	l.left, l.right = top.CutLeft(2*width+6).Cells(2, 1, 6), top.CutRight(2*width+6).Cells(2, 1, 6)
	if f.Upright() {
		l.verdict, l.why = area.CutTop(100), area.CutTop(60)
		foot := area.CutBottom(area.H * 0.26).Inset(8)
		if l.again = foot.Fit(2.2, 1); presents {
			l.presents = foot.CutLeft(foot.W*0.3).Fit(1, 1)
			foot.CutLeft(10)
			l.again = foot
		}
		l.story = area.CutBottom(area.W/3*0.8 + 24)
		l.kindWord = area.CutBottom(70)
		l.party = area
		return l
	}
	l.verdict, l.why = top.Centre().Around(top.W-16, 96), area.CutTop(44)
	foot := area.CutBottom(236)
	foot = foot.Centre().Around(min(foot.W, 1280), foot.H-12)
	if presents {
		l.again = foot.CutRight(280)
		foot.CutRight(16)
		l.presents = foot.CutRight(200)
	} else {
		l.again = foot.CutRight(310)
	}
	foot.CutRight(16)
	l.kindWord, l.story, l.party = area.CutBottom(46), foot, area
	return l
}

// draw cheers the winner, and has a present for everybody else.
func (e *ending) draw(f *widgets.Frame, unsaved *unsaved) {
	waiting := e.presents.Open != nil
	finale, l, t := e.game.Traits().Finale, layOutEnding(f, waiting), f.Progress(e.since, partyTakes)
	f.Guide = e.Settings.Hand
	f.Scenery(finale.Scenery, nil, widgets.Rect{})
	verdict, why := table.WordEnding(e.Settings.Words, e.Table, e.players, e.Host.Status())
	headline := widgets.Label{Text: verdict, Size: 56, Colour: theme.White, Edged: true}
	if !headline.Fits(l.verdict.Size()) { // as for a team
		headline.Size = 38
	}
	f.Put(headline, l.verdict)
	drawRibbon(f, why, l.why)
	drawRibbon(f, e.remark(), l.kindWord)
	if e.phone == nil {
		e.drawButtons(f, l)
	} else {
		e.drawPhoneButtons(f, l)
	}
	if waiting {
		e.presents.draw(f, l.presents, t)
	}
	drawStory(f, e.story, l.story, t)
	party{f, finale, e.players, e.Host.Status()}.draw(l.party, t)
	if unsaved.showing() {
		unsaved.draw(f, widgets.Rect{X: 10, Y: l.party.Y, W: signWidth, H: 60})
	}
	drawConfetti(f, widgets.Span(t, 0, 0.7))
}

// drawRibbon writes a sentence on a strip of paper, no wider than it need be.
func drawRibbon(f *widgets.Frame, text string, room widgets.Rect) {
	const margin = 18
	label, at := widgets.Label{Text: text, Size: 24, Colour: f.Palette.Ink}, room.Inset(3)
	if width := label.Width() + 2*margin + 2; width < at.W {
		at = at.Centre().Around(width, min(at.H, 42))
	}
	f.Put(widgets.Box{Fill: f.Palette.Paper, Edge: theme.Outline, Radius: 20, Line: 2}, at)
	f.Put(label, at.Centre().Around(at.W-2*margin, at.H-2))
}

func (e *ending) drawButtons(f *widgets.Frame, l endingLayout) {
	f.Button(widgets.Button{Name: "home", Icon: "ui-home", Text: e.Say("table.end.home"), Press: e.ways.Home}, l.left[0])
	f.Button(widgets.Button{Name: "undo", Icon: "ui-undo", Text: e.Say("table.end.undo"), Press: e.undo()}, l.left[1])
	f.Button(widgets.Button{Name: "review", Icon: "ui-eye", Text: e.Say("table.end.review"), Press: func() { e.ways.Review(e.Host.Unveil()) }}, l.right[1])
	onward := widgets.Button{Name: "rematch", Icon: "ui-again", Text: e.Say("table.end.rematch"), Press: e.ways.Rematch}
	if next := e.next; next.Name != "" {
		if next.Wanted {
			onward, next = next, onward
		}
		f.Button(next, l.right[0])
	}
	onward.Tone, onward.Wanted = widgets.Onward, true
	f.Button(onward, l.again)
}

// drawPhoneButtons leaves the presents, the review and the way home to the laptop.
func (e *ending) drawPhoneButtons(f *widgets.Frame, l endingLayout) {
	f.Button(widgets.Button{Name: "undo", Icon: "ui-undo", Text: e.Say("table.end.undo"), Press: e.undo()}, l.left[0])
	again := widgets.Button{Name: "rematch", Icon: "ui-again", Text: e.Say("table.end.rematch"), Tone: widgets.Onward, Wanted: true, Press: func() { e.laptop.wishRematch(e.phone.Seat) }}
	if e.laptop.ending.wishes[e.phone.Seat] {
		again.Text, again.Tone, again.Wanted = e.Say("phones.rematch.waiting"), widgets.Chosen, false
	}
	f.Button(again, l.again)
}

func drawConfetti(f *widgets.Frame, t float32) {
	const scraps = 36
	colours := []theme.Colour{theme.Sun, theme.Red.Colour, theme.RGB(0x35C29A), theme.RGB(0x4FB3E8), theme.RGB(0xF07FA8)}
	for i := 0; i < scraps && t < 1; i++ {
		// Multiples of two primes scatter the scraps the same way every time.
		across, delay := float32(i*37%scraps)/scraps, float32(i*23%scraps)/scraps*0.4
		fall := widgets.Span(t, delay, delay+0.6)
		at := f.Bounds.At(across+0.02*widgets.Wave(fall+across, 2), fall*1.1-0.05)
		scrap := widgets.Box{Fill: colours[i%len(colours)], Radius: 4}
		f.Warp(scrap, widgets.Point{X: 18, Y: 18}, at.Around(18, 11+7*widgets.Wave(fall+across, 4)), 1)
	}
}
