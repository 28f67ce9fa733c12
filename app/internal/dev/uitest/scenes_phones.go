package uitest

import (
	"net/netip"

	"dinotable/game"
)

// phoneScenes is the laptop's side of a game on phones.
func phoneScenes() []Scene {
	const four = "magajaja, seat 2 person, add player, add player, phones, "
	return []Scene{
		{"phones-codes", script(twoPeople + "phones, join 1")},
		{"phones-four", script(four + "join 3")},
		{"phones-four-help", script(four + "join 3, phone help")},
		{"phones-help", func(d *Driver) {
			for _, addr := range []string{"127.0.0.1", "127.0.0.2", "127.100.100.103", "127.0.0.4"} {
				d.machine.Addresses = append(d.machine.Addresses, netip.MustParseAddr(addr))
			}
			script(twoPeople + "phones, wait 31s")(d)
		}},
		{"phones-no-network", func(d *Driver) {
			d.machine.Addresses = []netip.Addr{}
			script("quest, phones")(d)
		}},
		{"phones-setting-up", script(twoPeople + "phones, join 1, join 2, wait 2s")},
		{"phones-show", script("quest, phones, join 2, wait 2s")},
		{"phones-one-here", staged(game.Classic, faces, "", "a1=rFl b3=rCa j9=bSe", "settings, phones, join 2, play, it is me, show me")},
		{"phones-again", staged(game.Classic, "phones = true", "", "a1=rFl b3=rCa j9=bSe", "")},
	}
}
