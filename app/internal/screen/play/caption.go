package play

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/host"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// caption is what the bar says: the latest news, or why a press did nothing.
type caption struct {
	*secrecy
	news    news
	refusal *refusal
}

// news is the latest caption, and the rule that it tells of, if any.
type news struct {
	text  string
	topic game.Rule
}

// refusal is why the latest press did nothing, in the language in use.
type refusal struct {
	game.Grounds
	text string
	at   time.Duration
}

// The widths of "Why?", and of what stands at each end of a caption.
const whyWidth, endWidth = 84, 52

func (c *caption) announce(cue table.Cue) {
	c.Announcer.Play(cue.Sound)
	c.Announcer.Play(cue.Voice)
	if cue.Caption == "" {
		return
	}
	if c.news = (news{cue.Caption, cue.Topic}); !cue.Quiet {
		c.Announcer.Say(cue.Caption)
	}
}

// tellDeclined says who wants to play on. The bar is enough for a person's answer, which the other has watched.
func (c *caption) tellDeclined(cause host.Cause, seat game.Seat) {
	by := c.players[seat]
	if cause == host.UndoDeclined {
		if !c.sitsHere(seat) {
			c.news = news{text: c.Say("phones.no_undo", by.Named())}
			c.Announcer.Say(c.news.text)
		}
		return
	}
	text := c.Say(guide.When(by.Person(), "offer.declined", "offer.computer_declined"), by.Named())
	c.news = news{text: c.Say("offer.declined", by.Named())}
	if c.Announcer.Say(text); c.ourTurn() && (!by.Person() || c.curtained()) {
		c.Dialogs.Notify(by.OnPaper(), text)
	}
}

func (c *caption) refuse(grounds game.Grounds, text string) {
	c.refusal = &refusal{grounds, text, c.Stage.Now()}
	c.Announcer.Play(sound.Refuse)
	c.Announcer.Say(text)
}

// refuseFor tells why the rules refused an action, in words that betray nothing that is face down.
// Even a player who is peeking gets no reason: it would be spoken, and would stay on the screen.
func (c *caption) refuseFor(err error) {
	switch why, refused := errors.AsType[*game.Refusal](err); {
	case !refused:
	case why.Secret && c.overheard():
		c.refuseWithoutReason()
	default:
		c.refuse(why.Rule.Variant(why.Variant), c.Settings.Words.Refusal(why))
	}
}

func (c *caption) refuseWithoutReason() {
	c.refuse(game.Grounds{Rule: guide.RuleFaceDown}, c.Say("refusal.face_down"))
}

// lines is what the bar says, and whose face goes with it.
func (c *caption) lines(atRest string) (speaker game.Seat, news, prompt string) {
	switch {
	case c.Timeline.Playing():
		speaker = c.Host.StatusAt(c.Host.Played() - 1).Turn
		return speaker, "", cmp.Or(c.news.text, c.Say("table.playing", c.players[speaker].Named()))
	case c.peeking():
		return c.Host.Status().Turn, c.Say("table.peek.away"), atRest
	}
	return c.Host.Status().Turn, c.news.text, atRest
}

// whyBattleButton is there while the news tells of a rule.
func (c *caption) whyBattleButton() []widgets.Button {
	topic := c.news.topic
	if topic == "" {
		return nil
	}
	return []widgets.Button{{Name: "why battle", Icon: "ui-rules", Text: c.Say("table.why"), Tone: widgets.Inset, Press: func() { c.ways.Explain(topic) }}}
}

func (c *caption) whyRefusedButton() widgets.Button {
	rule := c.refusal.Rule
	return widgets.Button{Name: "why", Icon: "ui-rules", Text: c.Say("table.why"), Tone: widgets.Onward, Press: func() { c.ways.Explain(rule) }}
}

func (c *caption) refusalPicture() guide.Strip {
	return c.Table.Faults(c.Host.Status().Turn, c.ways.Family.Numbering(c.viewer(c.Host.Played()))).Of(c.refusal.Grounds)
}

func (c *caption) draw(f *widgets.Frame, at widgets.Rect, atRest string) {
	if f.Panel(at); c.called() && !f.Upright() { // upright, the bar says so
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 22}, at.Inset(-3))
	}
	inner := at.Inset(7).Moved(0, -2)
	speaker, news, prompt := c.lines(atRest)
	if speaker != game.Nobody {
		f.Put(c.players[speaker].Portrait(), inner.CutLeft(endWidth).Fit(1, 1))
	}
	f.Button(c.repeatButton(strings.TrimSpace(news+" "+prompt)), inner.CutRight(endWidth))
	for _, why := range c.whyBattleButton() {
		inner.CutRight(4)
		f.Button(why, inner.CutRight(whyWidth))
	}
	inner = inner.Centre().Around(inner.W-16, inner.H+4)
	if news == "" {
		f.Text(prompt, 24, inner)
		return
	}
	if f.Upright() { // two short lines would not hold them
		f.Text(news+" "+prompt, 21, inner)
		return
	}
	f.Text(news, 17, inner.CutTop(22))
	f.Text(prompt, 22, inner)
}

// drawRefusal says why in a sentence and a picture, and offers the rule's page.
func (c *caption) drawRefusal(f *widgets.Frame, at widgets.Rect) {
	const signShown = 1200 * time.Millisecond
	refusal := c.refusal
	if t := f.Progress(refusal.at, signShown); t < 1 || f.Still { // where the player is looking
		sign := f.Pressed.Around(64, 64).Moved(6*widgets.Wave(t, 3)*(1-t), 0)
		f.Warp(widgets.Picture{Name: "ui-stop"}, sign.Size(), sign, 1)
	}
	f.Panel(at)
	f.Put(widgets.Ring{Colour: theme.Alarm, Radius: 22}, at.Inset(-3))
	inner := at.Inset(7).Moved(0, -2)
	f.Button(c.whyRefusedButton(), inner.CutRight(whyWidth))
	strip := c.refusalPicture()
	pictures := float32(len(strip)) * 48
	if f.Upright() { // the pictures hang under the sentence
		tab := at.At(0.5, 1).Around(pictures+24, 60).Moved(0, 26)
		f.Panel(tab)
		strip.Draw(f, tab.Inset(7).Moved(0, -2))
		f.Text(refusal.text, 20, inner.Centre().Around(inner.W-12, inner.H+4))
		return
	}
	if !(widgets.Label{Text: refusal.text, Size: 22}).Fits(widgets.Point{X: inner.W - pictures - 16, Y: inner.H + 4}) {
		pictures *= 0.75 // a long sentence needs the room
	}
	inner.CutLeft(4)
	strip.Draw(f, inner.CutLeft(pictures))
	f.Text(refusal.text, 20, inner.Centre().Around(inner.W-16, inner.H+4))
}
