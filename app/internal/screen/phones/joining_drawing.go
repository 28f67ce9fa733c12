package phones

import (
	"fmt"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

const gap = 12

func (j *joining) Draw(f *widgets.Frame) {
	body := j.DrawPage(f, j.Say("phones.play"))
	j.drawFoot(f, body.CutBottom(screen.ByShape[float32](f, 112, 220)))
	body.CutBottom(gap)
	if j.helping && f.Upright() {
		j.party.drawHelp(f, body, j.moveTo)
		return
	}
	people, columns := j.people(), len(j.people())
	if j.helping {
		j.party.drawHelp(f, body.CutRight(min(540, body.W*0.48)), j.moveTo)
		body.CutRight(gap)
	}
	if f.Upright() || j.helping {
		columns = min(columns, 2)
	}
	body = body.Centre().Around(min(body.W, float32(columns)*640), min(body.H, 620)) // wide apart, so that a camera takes in only one
	for i, at := range screen.Grid(body, len(people), columns, gap) {
		j.drawSeat(f, people[i], at)
	}
}

func (j *joining) drawFoot(f *widgets.Frame, at widgets.Rect) {
	screen.DrawButtons(f, []widgets.Button{
		helpButton(j.Shell, &j.helping),
		{Name: "one screen", Icon: "ui-screen", Text: j.Say("phones.one_screen"), Press: j.toOneScreen},
		{Name: "play", Icon: "ui-play", Text: j.Say("ui.button.play"), Says: j.Say("phones.play_says"), Tone: widgets.Onward, Wanted: true, Press: screen.PressIf(j.party.InUse(), j.onward)},
	}, screen.CutAside(f, &at, 480).Cells(3, 1, 8))
	f.Panel(at)
	inner := at.Inset(10).Moved(0, -2)
	f.Text(j.party.server.Address(), 32, inner.CutBottom(40))
	f.Text(j.Say("phones.or_type"), 20, inner)
}

func (j *joining) drawSeat(f *widgets.Frame, seat game.Seat, at widgets.Rect) {
	player, offer := j.party.players()[seat], j.party.offers[seat]
	f.Panel(at)
	inner := at.Inset(14).Moved(0, -2)
	line := min(76, inner.H/6)
	inner = inner.Centre().Around(inner.W, min(inner.H, inner.W+2*line+2*gap))
	head := inner.CutTop(line)
	head = head.Centre().Around(min(head.W, 320), head.H)
	f.Put(player.Portrait(), head.CutLeft(line))
	head.CutLeft(6)
	player.DrawNameplate(f, head.Centre().Around(head.W, 40))
	foot := inner.CutBottom(line)
	square := inner.Inset(6).Fit(1, 1)
	if offer != nil {
		f.Put(qrCode(offer.Link()), square)
		f.Text(offer.Code(), line*0.72, foot)
		return
	}
	state, sign := words.Key("phones.joined"), assets.Picture("ui-check")
	if j.party.Away(seat) {
		state, sign = "phones.asleep", "ui-pause"
	}
	f.Text(j.Say(state), min(28, line*0.6), square.CutBottom(square.H*0.24))
	square = square.Fit(1, 1)
	f.Put(guide.Picture("ui-phone"), square)
	disc := square.At(0.74, 0.76).Around(square.W*0.4, square.W*0.4)
	f.Put(widgets.Box{Fill: theme.Sun, Edge: theme.Outline, Radius: widgets.Round, Line: 3}, disc)
	f.Put(guide.Picture(sign), disc.Scaled(0.68))
	f.Button(widgets.Button{
		Name: widgets.SpotName(fmt.Sprint("seat ", seat+1, " new code")), Icon: "ui-again", Text: j.Say("phones.new_code"),
		Says: j.Say("phones.new_code_says", player.Named()), Tone: widgets.Inset, Small: true, Press: j.Click(func() { j.takeBack(seat) }),
	}, foot.Centre().Around(min(foot.W, 280), foot.H))
}
