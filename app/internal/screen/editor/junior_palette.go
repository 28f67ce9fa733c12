package editor

import (
	"fmt"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game/junior"
	"dinotable/theme"
	"dinotable/widgets"
)

func (d juniorDraft) kits(settings.Numbering) []kit {
	kits := make([]kit, len(sides))
	for _, side := range sides {
		if !d.isQuest() { // the rolls take the room
			kits[side].heading = message("editor.palette.pieces", d.sideArg(side))
		}
		for species := junior.Pterodactyl; species <= junior.Rock; species++ {
			colour := string(junior.ColourOf(side))
			kits[side].tools = append(kits[side].tools, tool{
				name: widgets.SpotName(colour + " " + strings.ToLower(species.Code())), look: look.Dinosaur(side, species),
				says: message("editor.prompt.put", d.sideArg(side), words.Thing("Piece", words.Species(species))),
				use:  func(at place) edit { return d.put(at, junior.Piece{Side: side, Species: species}) },
			})
		}
	}
	eggs := kit{heading: message("editor.palette.eggs")}
	for _, egg := range []junior.Egg{junior.Stolen, junior.Nest, junior.Meteorite} {
		eggs.tools = append(eggs.tools, tool{
			widgets.SpotName(egg), look.VolcanoEgg(egg), message("editor.prompt.hide", words.Thing("Egg", words.Egg(egg))),
			func(at place) edit { return d.putEgg(at, egg) },
		})
	}
	eggs.tools = append(eggs.tools, tool{
		"gone", widgets.Picture{Name: "volcano"}, message("editor.prompt.no_egg"), func(at place) edit { return d.putEgg(at, junior.NoEgg) },
	})
	return append(kits, eggs)
}

func (d juniorDraft) drawPalette(p *palette) {
	p.turn()
	p.heading("editor.palette.tools")
	p.buttons(p.moveButton(), p.eraseButton())
	if !d.isQuest() {
		p.kits(68)
		return
	}
	p.kits(52)
	d.drawRolls(p)
}

func (d juniorDraft) drawRolls(p *palette) {
	const faces = int(junior.Tyrannosaurus)
	die := func(name string, face junior.Species, at widgets.Rect, change func() edit) {
		spot := widgets.SpotName(name)
		at = at.Fit(1, 1)
		p.Put(look.Die(face), p.Lifted(spot, at).Scaled(widgets.DieMargin))
		p.Put(widgets.Badge{Text: face.Code(), Fill: theme.White, Ink: theme.Outline}, p.Lifted(spot, at).At(0.16, 0.14).Around(17, 17))
		p.Add(widgets.Spot{Name: spot, Area: at, Press: p.does(change), Repeats: true})
	}
	p.heading("editor.palette.rolls")
	for i, at := range p.row(42).Cells(faces, 1, 4) {
		face := junior.Species(i + 1)
		die("roll "+face.Code(), face, at, func() edit { return d.addRoll(face) })
	}
	shown := d.rolls[:min(len(d.rolls), mostRolls)]
	well := p.well(80, len(shown), p.screen.say("editor.palette.no_rolls"))
	cells := well.Cells(faces, max(1, (len(shown)+faces-1)/faces), 3)
	for i, roll := range shown {
		die(fmt.Sprint("fixed ", i+1), junior.Species(roll), cells[i], func() edit { return d.dropRoll(i) })
	}
}
