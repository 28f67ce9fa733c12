package screen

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
	Plain
	shell  *Shell
	wanted []int
	done   int
	pass   func()
}

// AsAdult does something at once, or behind the gate if the child lock is on.
// The keyboard always meets the gate, since mashed keys can reach any button.
func (s *Shell) AsAdult(do func()) {
	if !s.Settings.ChildLock && !s.Stage.ByKeyboard() {
		do()
		return
	}
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	chance := s.NewSeed().Chance("gate")
	game.Shuffle(&chance, order)
	s.Screens.Push(&gate{shell: s, wanted: order[:5], pass: do})
}

func (g *gate) Draw(f *widgets.Frame) {
	body := g.shell.DrawPage(f, g.shell.Say("ui.gate.heading"))
	panel := body.Centre().Around(min(body.W, 700), min(body.H, 680))
	f.Panel(panel)
	inner := panel.Inset(28)
	f.Put(widgets.Picture{Name: "ui-lock"}, inner.CutTop(72).Fit(1, 1))
	f.Text(g.shell.Say("ui.gate.task"), 24, inner.CutTop(60))
	var spelt []string
	for _, number := range g.wanted[g.done:] {
		spelt = append(spelt, g.shell.Say(words.Key("ui.gate.number."+strconv.Itoa(number+1))))
	}
	f.Text(strings.Join(spelt, ", "), 36, inner.CutTop(64))
	for number, at := range inner.Inset(6).Fit(1.2, 1).Cells(3, 3, 12) {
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
	g.shell.Screens.Pop()
	if right {
		g.pass()
	}
}
