package play

import (
	"strings"

	"dinotable/app/internal/guide"
	"dinotable/theme"
	"dinotable/widgets"
)

// note is what the bar has to say, for a column on a phone that lies on its side.
type note struct {
	picture    guide.Strip
	head, text string
	fill, ring theme.Colour // zero for plain paper, and for no ring
	buttons    []widgets.Button
}

func (s *Screen) note() note {
	switch c := s.caption; {
	case c.refusal != nil:
		return note{picture: c.refusalPicture(), text: c.refusal.text, ring: theme.Alarm, buttons: []widgets.Button{c.whyRefusedButton()}}
	case s.adviser.showing():
		return note{picture: guide.Strip{guide.Picture("ui-hint")}, text: s.adviser.text(), ring: theme.Lamp}
	}
	speaker, news, prompt := s.caption.lines(s.prompt())
	n := note{text: strings.TrimSpace(news + "\n" + prompt), buttons: append(s.caption.whyBattleButton(), s.repeatButton(prompt))}
	if speaker >= 0 {
		n.picture = guide.Strip{s.players[speaker].Portrait()}
	}
	if s.called() {
		n.head, n.fill = s.Say("phones.your_turn"), theme.Sun
	}
	return n
}

func (n note) drawTall(f *widgets.Frame, at widgets.Rect) {
	fill, ink := f.Palette.Paper, f.Palette.Ink
	if n.fill.A > 0 {
		fill, ink = n.fill, theme.Outline
	}
	f.Put(widgets.Slab{Fill: fill, Radius: 20}, at)
	if n.ring.A > 0 {
		f.Put(widgets.Ring{Colour: n.ring, Radius: 22}, at.Inset(-3))
	}
	inner := at.Inset(14).Moved(0, -2)
	for i, place := range inner.CutBottom(92).Row(max(1, len(n.buttons)), 190, 8)[:len(n.buttons)] {
		f.Button(n.buttons[i], place)
	}
	n.picture.Draw(f, inner.CutTop(inner.H*0.26))
	if n.head != "" {
		f.Put(widgets.Label{Text: n.head, Size: min(52, inner.W/6), Colour: ink}, inner.CutTop(inner.H*0.24))
	}
	f.Put(widgets.Label{Text: n.text, Size: 32, Colour: ink}, inner)
}
