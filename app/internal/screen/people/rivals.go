package people

import (
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/family"
	"dinotable/app/internal/ladder"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// Climb is one game's ladder, as somebody stands on it.
type Climb struct {
	Kind    game.Kind
	Current ladder.Rung
	Climber *family.Player // nil if nobody at the table has a rating
	Match   ladder.Rung    // hers
}

// ladderPage shows a game's robots as stairs. A press chooses one and has it introduced, so that a child can hear them all.
type ladderPage struct {
	Pages
	Climb
	chose func(ladder.Rung)
	met   []ladder.Meeting // by the climber
}

// ChooseRung opens the ladder, and calls back at each choice.
func (p Pages) ChooseRung(climb Climb, chose func(ladder.Rung)) {
	page := &ladderPage{Pages: p, Climb: climb, chose: chose}
	if climb.Climber != nil {
		page.met = climb.Climber.Meetings(climb.Kind)
	}
	p.Screens.Push(page)
}

func (p *ladderPage) Enter() { p.Announcer.Say(p.Say("ladder.heading")) }
func (p *ladderPage) Leave() { p.Announcer.Hush() }

// Introduce says who a robot is and how it plays.
func (p Pages) Introduce(rung ladder.Rung) string {
	return p.Say(words.Key("ladder.style."+rung.Style), words.Text("Name", rung.Name))
}

// about also says whose match the robot is.
func (p *ladderPage) about(rung ladder.Rung) string {
	if p.Climber == nil || rung.Number != p.Match.Number {
		return p.Introduce(rung)
	}
	return screen.Spoken(p.Introduce(rung), p.Say("ladder.match", words.Text("Name", p.nameOf(p.Climber))))
}

func (p *ladderPage) Draw(f *widgets.Frame) {
	const gap = 10
	body := p.DrawPage(f, p.Say("ladder.heading"))
	foot := body.CutBottom(screen.ByShape[float32](f, 112, 190))
	body.CutBottom(gap)
	var done widgets.Rect
	if f.Upright() {
		done = foot.CutBottom(76)
		foot.CutBottom(gap)
	} else {
		done = foot.CutRight(230)
		foot.CutRight(gap)
	}
	f.Button(widgets.Button{Name: "done", Icon: "ui-check", Text: p.Say("ui.button.done"), Tone: widgets.Onward, Wanted: true, Press: p.Click(p.Screens.Pop)}, done)
	if f.Panel(foot); p.Current.Number > 0 {
		inner := foot.Inset(12).Moved(0, -2)
		f.Put(widgets.Picture{Name: p.Current.Face}, inner.CutLeft(inner.H))
		inner.CutLeft(gap)
		f.Prose(p.about(p.Current), 25, inner)
	}
	rungs := ladder.Of(p.Kind)
	for i, at := range stairs(body, len(rungs), f.Upright()) {
		p.drawRung(f, rungs[i], at)
	}
}

// stairs lays the rungs out from the bottom left to the top right, in as few flights as keep them large.
func stairs(area widgets.Rect, rungs int, upright bool) (places []widgets.Rect) {
	const gap = 8
	across := 6
	if upright {
		across = 2 + rungs/(across+1)
	}
	flights := (rungs + across - 1) / across
	across = (rungs + flights - 1) / flights
	width := min(240, (area.W-gap*float32(across-1))/float32(across))
	height := min(width*1.2, area.H/(float32(flights)+0.3)-gap)
	stacked := float32(flights)*(height+gap) - gap
	climb := area.H - stacked
	if flights > 1 { // or the end of one flight would stand above the start of the next
		climb = min(climb, height/2)
	}
	area = area.Centre().Around(float32(across)*(width+gap)-gap, stacked+climb)
	rise := climb / float32(max(1, across-1))
	for i := range rungs {
		flight, step := float32(i/across), float32(i%across)
		places = append(places, widgets.Rect{X: area.X + step*(width+gap), Y: area.Y + area.H - height - flight*(height+gap) - step*rise, W: width, H: height})
	}
	return places
}

func (p *ladderPage) drawRung(f *widgets.Frame, rung ladder.Rung, at widgets.Rect) {
	spot := widgets.SpotName(fmt.Sprint("rung ", rung.Number))
	face{spot: spot, picture: rung.Face, name: rung.Name, says: p.about(rung), chosen: rung.Number == p.Current.Number, press: p.Click(func() {
		p.Current = rung
		p.chose(rung)
		p.Announcer.Say(p.about(rung))
	})}.draw(f, at)

	at = f.Lifted(spot, at)
	side := max(34, at.W*0.22)
	number := widgets.Rect{X: at.X + 5, Y: at.Y + 5, W: side, H: side}
	f.Put(widgets.Box{Fill: theme.Cream, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, number)
	f.Put(widgets.Label{Text: strconv.Itoa(rung.Number), Size: side * 0.58, Colour: theme.Outline}, number)
	if p.Climber == nil {
		return
	}
	if slices.Contains(p.met, ladder.Meeting{Rung: rung, Score: 1}) {
		f.Put(widgets.Picture{Name: "crown"}, at.At(0.86, 0.66).Around(side, side))
	}
	if rung.Number == p.Match.Number {
		f.Put(widgets.Picture{Name: seating.Animal(p.Climber.Face).In(assets.Cheer)}, at.At(0.19, 0.62).Around(1.6*side, 1.6*side))
	}
}
