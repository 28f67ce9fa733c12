package people

import (
	"cmp"
	"slices"
	"strconv"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/journey"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game/record"
	"dinotable/widgets"
)

// playerPage is one member: what she has played, and what is set for her alone.
type playerPage struct {
	screen.Plain
	Pages
	member  *family.Player
	removed func(putBack func() error)
}

func (p *playerPage) Draw(f *widgets.Frame) {
	const gap = 10
	body := p.DrawPage(f, p.nameOf(p.member))
	var portrait widgets.Rect
	if f.Upright() {
		portrait = body.CutTop(300)
		body.CutTop(gap)
	} else {
		portrait = body.CutLeft(body.W * 0.36)
		body.CutLeft(gap)
	}
	p.drawPortrait(f, portrait)
	choices := body.CutBottom(screen.ByShape[float32](f, 250, 290)).Cells(1, 2, gap)
	body.CutBottom(gap)
	shown := slices.DeleteFunc(slices.Clone(p.Editions), func(of edition.Edition) bool { // an offshoot gets a card once she has played it
		return of.Box().Under != "" && p.member.Count(func(r family.Result) bool { return r.Kind == of.Kind() }) == 0
	})
	for i, at := range screen.Grid(body, len(shown), screen.ByShape(f, len(p.Editions.Tiles()), 2), gap) {
		p.drawGame(f, shown[i], at)
	}
	numbering := cmp.Or(p.member.Numbering, p.Settings.Numbering)
	p.drawChoice(f, choices[0], "rank-marshal", "ui.setting.numbering",
		p.option("numbering vintage", "ui.setting.vintage", numbering == settings.Vintage, func(m *family.Player) { m.Numbering = settings.Vintage }),
		p.option("numbering modern", "ui.setting.modern", numbering == settings.Modern, func(m *family.Player) { m.Numbering = settings.Modern }))
	p.drawChoice(f, choices[1], "ui-sprout", "family.tips",
		p.option("tips off", "ui.setting.off", p.member.NoTips, func(m *family.Player) { m.NoTips = true }),
		p.option("tips on", "ui.setting.on", !p.member.NoTips, (*family.Player).WantTips))
}

func (p *playerPage) drawPortrait(f *widgets.Frame, at widgets.Rect) {
	f.Panel(at)
	inner, named := at.Inset(16).Moved(0, -2), words.Text("Name", p.nameOf(p.member))
	screen.DrawButtons(f, []widgets.Button{
		{Name: "rename", Icon: "ui-edit", Text: p.Say("ui.shelf.rename"), Says: p.Say("name.seat.rename", named), Tone: widgets.Inset, Small: true, Press: func() {
			p.AskName(p.member.Name, func(name record.Name) { p.Rename(p.member, name) })
		}},
		{Name: "remove", Icon: "ui-bin", Text: p.Say("family.remove"), Says: p.Say("family.remove_says", named), Tone: widgets.Inset, Small: true, Press: func() { p.AsAdult(p.askToRemove) }},
	}, inner.CutBottom(screen.ByShape[float32](f, 160, 72)).Cells(screen.ByShape(f, 1, 2), screen.ByShape(f, 2, 1), 8))
	f.Put(widgets.Picture{Name: seating.Animal(p.member.Face).In(assets.Cheer)}, inner.Inset(8).Fit(1, 1))
}

func (p *playerPage) askToRemove() {
	p.Dialogs.Ask(widgets.Dialog{Picture: seating.Animal(p.member.Face), Text: p.Say("family.remove_question", words.Text("Name", p.nameOf(p.member))), Buttons: []widgets.Button{
		{Name: "remove for good", Icon: "ui-bin", Text: p.Say("family.remove"), Tone: widgets.Inset, Press: p.remove},
		{Name: "keep", Icon: "ui-check", Text: p.Say("common.leave.keep"), Tone: widgets.Onward, Wanted: true},
	}})
}

func (p *playerPage) remove() {
	putBack, err := p.Household.Remove(p.member)
	if err != nil {
		p.Dialogs.TellWhy("ui.shelf.failed", err)
		return
	}
	p.removed(putBack)
	p.Screens.Pop()
}

type tallied struct {
	icon  assets.Picture
	count int
}

// drawGame shows how often she has finished a game and won it, how far her journey has come, and her rating beside her match.
func (p *playerPage) drawGame(f *widgets.Frame, of edition.Edition, at widgets.Rect) {
	kind, stops := of.Kind(), journey.Of(of)
	played := p.member.Count(func(r family.Result) bool { return r.Kind == kind })
	won := p.member.Count(func(r family.Result) bool { return r.Kind == kind && r.Outcome == family.Won })
	travelled := p.member.In(kind).Travelled(stops)
	says := p.Say("family.record", words.Thing("Game", words.Game(kind)), words.Number("Played", played), words.Number("Won", won))
	counts := []tallied{{"ui-check", played}, {"crown", won}}
	if len(stops) > 0 {
		counts = append(counts, tallied{"ui-map", travelled})
		says = screen.Spoken(says, p.Say("family.record_stops", words.Number("Stops", travelled)))
	}
	if rating, rated := p.member.Rating(kind); rated {
		match := ladder.Of(kind).Match(rating)
		counts = append(counts, tallied{match.Face, int(rating)})
		says = screen.Spoken(says, p.Say("ladder.rating", words.Number("Rating", int(rating)), words.Text("Name", match.Name)))
	}
	f.Add(widgets.Spot{Name: widgets.SpotName("record " + kind), Says: says, Area: at, Press: func() { p.Announcer.Say(says) }})
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	var lid widgets.Rect
	switch {
	case f.Upright():
		lid = inner.CutLeft(inner.W * 0.45)
	case inner.H < 1.5*inner.W: // there are two rows of cards
		lid = inner.CutTop(inner.H * 0.3)
	default:
		lid = inner.CutTop(inner.H * 0.45)
	}
	f.Put(widgets.Box{Fill: of.Box().Colour, Radius: 14}, lid)
	f.Put(widgets.Picture{Name: of.Box().Icon}, lid.Inset(4).Fit(1, 1))
	const rows = 4 // so that games with a rating and without line up
	for i, row := range inner.Inset(4).Cells(1, rows, 2)[:len(counts)] {
		f.Put(widgets.Picture{Name: counts[i].icon}, row.CutLeft(row.W/2).Inset(2).Fit(1, 1))
		f.Text(strconv.Itoa(counts[i].count), min(30, row.H*0.8), row)
	}
}

func (p *playerPage) option(spot string, text words.Key, chosen bool, change func(*family.Player)) widgets.Button {
	return p.Option(spot, "", p.Say(text), chosen, func() { p.change(p.member, change) })
}

func (p *playerPage) drawChoice(f *widgets.Frame, at widgets.Rect, icon assets.Picture, label words.Key, options ...widgets.Button) {
	f.Panel(at)
	inner := at.Inset(16).Moved(0, -2)
	for i, place := range inner.CutRight(min(inner.W*0.42, 260)).Cells(len(options), 1, 6) {
		options[i].Says = p.Say("settings.says", words.Text("Setting", p.Say(label)), words.Text("Choice", options[i].Text))
		f.Button(options[i], place)
	}
	f.Put(widgets.Picture{Name: icon}, inner.CutLeft(min(inner.H, 76)).Fit(1, 1))
	f.Prose(p.Say(label), 23, inner.Inset(8))
}
