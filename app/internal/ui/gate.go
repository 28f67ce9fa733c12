package ui

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// gate is a task for an adult: read five numbers written as words, and press
// them. One wrong press closes it, so blind pressing passes once in 15,120 tries.
type gate struct {
	page
	app    *App
	wanted []int
	done   int
	pass   func()
}

// asAdult does something at once, or behind the gate if the child lock is on.
// The keyboard always meets the gate, since mashed keys can reach any button.
func (a *App) asAdult(do func()) {
	if !a.settings.ChildLock && !a.stage.ByKeyboard() {
		do()
		return
	}
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	chance := a.config.NewSeed().Chance("gate")
	game.Shuffle(&chance, order)
	a.push(&gate{app: a, wanted: order[:5], pass: do})
}

func (g *gate) Draw(f *widgets.Frame) {
	panel := g.app.drawPage(f, g.app.say("ui.gate.heading")).Centre().Around(700, 600)
	f.Panel(panel)
	inner := panel.Inset(28)
	f.Put(pictured("ui-lock"), inner.CutTop(72).Fit(1, 1))
	f.Text(g.app.say("ui.gate.task"), 22, inner.CutTop(44))
	var spelt []string
	for _, number := range g.wanted[g.done:] {
		spelt = append(spelt, g.app.say(words.Key("ui.gate.number."+strconv.Itoa(number+1))))
	}
	f.Text(strings.Join(spelt, ", "), 36, inner.CutTop(64))
	for number, at := range inner.Inset(12).Fit(1.2, 1).Cells(3, 3, 12) {
		digit := strconv.Itoa(number + 1)
		f.Button(widgets.Button{
			Name: widgets.SpotName(digit), Text: digit, Tone: widgets.Inset, Key: fyne.KeyName(digit), Press: func() { g.press(number) },
		}, at)
	}
}

func (g *gate) press(number int) {
	right := number == g.wanted[g.done]
	if g.done++; right && g.done < len(g.wanted) {
		return
	}
	g.app.pop()
	if right {
		g.pass()
	}
}
