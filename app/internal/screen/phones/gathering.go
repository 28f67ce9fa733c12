package phones

import (
	"net/netip"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// gathering is the laptop's page with the class's one code. The code works until the class is sent away, for latecomers.
type gathering struct {
	screen.Plain
	*screen.Shell
	party   *Party
	helping bool
}

func newGathering(p *Party) *gathering { return &gathering{Shell: p.laptop, party: p} }

func (g *gathering) Enter() { g.Announcer.Say(g.Say("class.scan")) }

func (g *gathering) Leave() { g.Announcer.Hush() }

func (g *gathering) end() {
	g.Screens.Pop()
	g.party.close()
}

func (g *gathering) moveTo(addr netip.Addr) {
	if err := g.party.listenAt(addr); err != nil {
		g.Dialogs.TellWhy("phones.failed", err)
	}
	g.party.gatherClass()
}

func (g *gathering) Draw(f *widgets.Frame) {
	body, class := g.DrawPage(f, g.Say("class.heading")), g.party.class
	foot := body.CutBottom(screen.ByShape[float32](f, 96, 190))
	body.CutBottom(gap)
	screen.DrawButtons(f, []widgets.Button{
		helpButton(g.Shell, &g.helping),
		{Name: "end class", Icon: "ui-close", Text: g.Say("class.end"), Small: true, Press: g.end},
		{Name: "play", Icon: "ui-play", Text: g.Say("tournament.entry.start"), Tone: widgets.Onward, Wanted: true, Press: g.Screens.Pop},
	}, screen.CutAside(f, &foot, 520).Cells(3, 1, 8))
	f.Panel(foot)
	f.Text(g.Say("class.here", words.Number("Here", class.here())), 34, foot.Inset(10))
	if g.helping {
		g.party.drawHelp(f, body, g.moveTo)
		return
	}
	f.Panel(body)
	inner := body.Inset(20)
	if f.Upright() {
		f.Put(qrCode(class.Link()), inner.CutTop(min(inner.W, inner.H-300)).Fit(1, 1))
	} else {
		f.Put(qrCode(class.Link()), inner.CutLeft(min(inner.H, inner.W/2)).Fit(1, 1))
	}
	lines := inner.Centre().Around(inner.W-20, min(inner.H, 440)).Cells(1, 4, 0)
	f.Text(g.Say("class.scan"), 26, lines[0])
	f.Text(g.party.server.Address(), 44, lines[1])
	f.Text(class.invitation.Code(), min(92, lines[2].H*0.8), lines[2])
	f.Text(g.Say("class.no_names"), 22, lines[3])
}
