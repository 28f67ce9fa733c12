package phones

import (
	"net/netip"
	"slices"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/widgets"
)

func helpButton(shell *screen.Shell, helping *bool) widgets.Button {
	help := shell.Option("phone help", "ui-hint", shell.Say("phones.help.button"), *helping, func() { *helping = !*helping })
	help.Tone = screen.ToggleTone(*helping)
	return help
}

// drawHelp says why devices may not get through, and offers the laptop's other addresses.
func (p *Party) drawHelp(f *widgets.Frame, at widgets.Rect, moveTo func(netip.Addr)) {
	const mostOthers = 4
	f.Panel(at)
	inner := at.Inset(18).Moved(0, -2)
	f.Text(p.laptop.Say("phones.help.heading"), 28, inner.CutTop(44))
	others := slices.DeleteFunc(slices.Clone(p.addrs), func(addr netip.Addr) bool { return addr == p.addr })
	if others = others[:min(len(others), mostOthers)]; len(others) > 0 {
		for i, place := range screen.Grid(inner.CutBottom(float32((len(others)+1)/2)*58), len(others), min(2, len(others)), 6) {
			addr := others[i].String()
			f.Button(widgets.Button{Name: widgets.SpotName(addr), Text: addr, Tone: widgets.Inset, Press: p.laptop.Click(func() { moveTo(others[i]) })}, place)
		}
		f.Text(p.laptop.Say("phones.help.others"), 20, inner.CutBottom(40))
	}
	causes := []struct {
		icon assets.Picture
		text words.Key
	}{{"ui-wifi", "phones.help.wifi"}, {"ui-lock", "phones.help.firewall"}, {"ui-globe", "phones.help.vpn"}, {"ui-family", "phones.help.guests"}}
	for i, row := range inner.Cells(1, len(causes), 2) {
		f.Put(guide.Picture(causes[i].icon), row.CutLeft(56).Fit(1, 1))
		row.CutLeft(gap)
		f.Prose(p.laptop.Say(causes[i].text), 21, row)
	}
}
