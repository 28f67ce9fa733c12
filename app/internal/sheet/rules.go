package sheet

import (
	"fmt"
	"slices"
	"strings"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Rules prints a game's rules on one page, under the house rules in force.
func Rules(g Game, setup game.Setup, o Options) ([]byte, error) {
	if err := check(setup); err != nil {
		return nil, err
	}
	topics := slices.DeleteFunc(g.Topics(o.Language, setup, o.Numbering), func(topic guide.Topic) bool {
		return slices.Contains(topic.Rules, guide.RuleFaceDown) // sharing a screen
	})
	p := begin(g, o, "sheet.rules.sort", o.Say("sheet.rules.title", words.Thing("Game", words.Game(g.Kind()))), "")
	if slices.ContainsFunc(topics, guide.Topic.HasRuling) {
		p.legend()
	}
	kit := g.Kit(setup, o)
	var first words.Arg
	if seat := slices.Index(setup.SeatNames(), kit.First); seat >= 0 {
		first = words.Thing("First", g.Side(game.Seat(seat)))
	}
	p.Paragraph(o.Say(kit.Laying, first), 11)
	if pieces := kit.Pieces; len(pieces) > 0 {
		for i, at := range p.Take(min(p.Free.W/float32(len(pieces))+16, 74)).Row(len(pieces), 74, 0) {
			p.Write(fmt.Sprint("× ", pieces[i].Count), Style{Size: 9, Bold: true, Centred: true}, at.CutBottom(12))
			p.Portrait(pieces[i].Look, pieces[i].Noun, at)
		}
	}
	p.houseRules(setup)
	p.topics(topics)
	return p.finish()
}

// HasChart reports whether a game has battles to chart.
func HasChart(g Game) bool { return g.Chart() != nil }

// Chart prints who beats whom under the house rules.
func Chart(g Game, setup game.Setup, o Options) ([]byte, error) {
	if !HasChart(g) {
		return nil, fmt.Errorf("%s has no battles, so it has no chart", g.Kind())
	}
	if err := check(setup); err != nil {
		return nil, err
	}
	p := begin(g, o, "sheet.chart.sort", o.Say("sheet.chart.title"), "")
	p.Paragraph(o.Say("sheet.chart.how"), 12)
	p.houseRules(setup)
	g.Chart()(p, setup)
	return p.finish()
}

// changedRules puts into words each house rule that is not at its default.
func changedRules(w words.Language, setup game.Setup, own []words.Key) (lines []string) {
	for _, rule := range record.HouseRules(setup) {
		title, value := words.Text("Rule", guide.RuleTitle(w, rule.Key)), words.Text("Value", guide.RuleValue(w, rule, rule.Value))
		switch {
		case rule.Value == rule.Default:
		case strings.ContainsAny(rule.Value, "[{"): // an army of the family's own
			lines = append(lines, w.Say("sheet.house.own", title, value))
		default:
			lines = append(lines, w.Say("sheet.house.changed", title, value, words.Text("Usual", guide.RuleValue(w, rule, rule.Default))))
		}
	}
	for _, line := range own {
		lines = append(lines, w.Say(line))
	}
	return lines
}

// houseRules lists changed rules in a box at the foot of the page.
func (p *Page) houseRules(setup game.Setup) {
	lines := changedRules(p.Language, setup, p.Game.Kit(setup, p.Options).Own)
	if lines == nil {
		return
	}
	const columns, lineHeight, padding = 2, 12, 7
	rows := (len(lines) + columns - 1) / columns
	at := p.Free.CutBottom(float32(rows*lineHeight + 15 + 2*padding))
	p.Free.CutBottom(topicGap)
	p.Box(widgets.Box{Fill: wash, Edge: Ink, Radius: 9, Line: 1.6}, at)
	at = at.Inset(padding)
	p.Write(p.Say("sheet.house.title"), Style{Size: 11, Bold: true}, at.CutTop(15))
	for i, cell := range at.Cells(columns, rows, 0)[:len(lines)] {
		cell.CutRight(4)
		p.Write(lines[i], Style{Size: 9}, cell)
	}
}
