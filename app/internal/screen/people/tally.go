package people

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
	"dinotable/widgets"
)

// rivalIn is the face and the name of a pairing's second player.
func (p Pages) rivalIn(pairing family.Pairing) (assets.Picture, string) {
	switch {
	case pairing.Member != nil:
		return seating.Animal(pairing.Member.Face), p.nameOf(pairing.Member)
	case pairing.Robot.Name == "":
		return seating.Guest, p.Say("family.guest")
	default:
		return pairing.Robot.Face, pairing.Robot.Name
	}
}

// drawPairing has a face on each side, and between them a row for each game, with a crown for each win.
func (p *familyPage) drawPairing(f *widgets.Frame, index int, at widgets.Rect) {
	pairing := p.tally[index]
	rivalFace, rivalName := p.rivalIn(pairing)
	played := slices.DeleteFunc(slices.Clone(p.Editions), func(of edition.Edition) bool { return pairing.Scores[of.Kind()] == family.Score{} })
	f.Panel(at)
	inner := at.Inset(12).Moved(0, -2)
	side := min(inner.W*0.2, inner.H*0.7)
	drawRival(f, seating.Animal(pairing.Player.Face), p.nameOf(pairing.Player), inner.CutLeft(side))
	drawRival(f, rivalFace, rivalName, inner.CutRight(side))
	var told []string
	for i, row := range inner.Centre().Around(inner.W-8, min(inner.H, 72*float32(len(played)))).Cells(1, len(played), 4) {
		score := pairing.Scores[played[i].Kind()]
		f.Put(widgets.Box{Fill: f.Palette.Well, Radius: 14}, row)
		wing := (row.W - row.H) / 2
		drawCrowns(f, score.Hers, row.CutLeft(wing))
		drawCrowns(f, score.Theirs, row.CutRight(wing))
		f.Put(widgets.Box{Fill: played[i].Box().Colour, Edge: theme.Outline, Radius: 12, Line: 2}, row)
		f.Put(widgets.Picture{Name: played[i].Box().Icon}, row.Inset(3))
		told = append(told, p.Say("family.score", words.Thing("Game", words.Game(played[i].Kind())),
			words.Text("Name", p.nameOf(pairing.Player)), words.Number("Hers", score.Hers), words.Text("Rival", rivalName), words.Number("Theirs", score.Theirs)))
	}
	says := screen.Spoken(told...)
	f.Add(widgets.Spot{Name: widgets.SpotName(fmt.Sprint("tally ", index+1)), Says: says, Area: at, Press: func() { p.Announcer.Say(says) }})
}

func drawRival(f *widgets.Frame, face assets.Picture, name string, at widgets.Rect) {
	at = at.Centre().Around(at.W, at.W+40)
	f.Text(name, 19, at.CutBottom(40))
	f.Put(widgets.Picture{Name: face}, at)
}

// drawCrowns draws one for each win, closer together as they grow in number. Past what can be counted, it writes the number too.
func drawCrowns(f *widgets.Frame, wins int, at widgets.Rect) {
	const most, countable = 10, 5
	at = at.Inset(4)
	if wins > countable {
		f.Text(strconv.Itoa(wins), 22, at.CutRight(min(44, at.W*0.3)))
	}
	size, shown := min(at.H, at.W/2), min(wins, most)
	step := min(size, (at.W-size)/float32(max(1, shown-1)))
	for i := range shown {
		f.Put(widgets.Picture{Name: "crown"}, at.Centre().Around(size, size).Moved(step*(float32(i)-float32(shown-1)/2), 0))
	}
}
