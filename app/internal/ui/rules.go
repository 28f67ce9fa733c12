package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// rulesPage shows a game's rules as picture cards, which speak when pressed.
type rulesPage struct {
	app    *App
	title  string
	topics []guide.Topic
	page   int
	chosen int // -1 for none
}

const topicsPerPage = 6

func newRulesPage(app *App, setup game.Setup, rule game.Rule) *rulesPage {
	r := &rulesPage{app: app, title: editions[setup.Kind()].title, topics: guide.Topics(setup, app.settings.Numbering), chosen: -1}
	if rule != "" {
		r.chosen = guide.Find(r.topics, rule)
		r.page = r.chosen / topicsPerPage
	}
	var changed []string
	for _, rule := range record.HouseRules(setup) {
		if rule.Value != rule.Default {
			changed = append(changed, look.Capital(strings.NewReplacer("_", " ", `"`, "").Replace(rule.Key+": "+rule.Value)))
		}
	}
	if len(changed) > 0 {
		r.topics = append(r.topics, guide.Topic{Title: "House rules in force", Text: strings.Join(changed, ". ") + ".", Picture: []widgets.Look{pictured("ui-home")}})
	}
	return r
}

func (r *rulesPage) Enter() {
	if r.chosen >= 0 {
		r.app.announcer.Say(r.topics[r.chosen].Text)
	}
}

func (r *rulesPage) Leave() { r.app.announcer.Hush() }

func (r *rulesPage) Draw(f *widgets.Frame) {
	pages := (len(r.topics) + topicsPerPage - 1) / topicsPerPage
	heading, turns := "How to play "+r.title, pageButtons(&r.page, pages)
	if pages > 1 {
		heading += fmt.Sprintf("  %d/%d", r.page+1, pages)
	}
	cells := r.app.drawPage(f, heading, turns...).Cells(3, 2, 12)
	for i := r.page * topicsPerPage; i < min(len(r.topics), (r.page+1)*topicsPerPage); i++ {
		r.drawTopic(f, i, cells[i%topicsPerPage])
	}
}

// pageButtons turn the pages, if there is more than one. The bar lays them from the right.
func pageButtons(page *int, pages int) []widgets.Button {
	if pages < 2 {
		return nil
	}
	turn := func(by int) func() {
		if to := *page + by; to >= 0 && to < pages {
			return func() { *page = to }
		}
		return nil
	}
	return []widgets.Button{
		{Name: "next page", Icon: "ui-last", Key: fyne.KeyPageDown, Repeats: true, Press: turn(1)},
		{Name: "previous page", Icon: "ui-first", Key: fyne.KeyPageUp, Repeats: true, Press: turn(-1)},
	}
}

func (r *rulesPage) drawTopic(f *widgets.Frame, index int, at widgets.Rect) {
	topic := r.topics[index]
	f.Panel(at)
	if index == r.chosen {
		f.Put(widgets.Ring{Colour: theme.Sun, Radius: 24}, at.Inset(-4))
	}
	f.Add(widgets.Spot{Name: widgets.SpotName(topic.Title), Area: at, Press: func() {
		r.chosen = index
		r.Enter()
	}})
	inner := at.Inset(16)
	f.Text(topic.Title, 26, inner.CutTop(38))
	topic.Draw(f, inner.CutTop(104).Inset(2))
	if topic.Ours {
		f.Text("Partly our ruling: the rulebook does not say", 13, inner.CutBottom(20))
	}
	f.Text(topic.Text, 20, inner)
}
