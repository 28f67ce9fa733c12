package sheet

import (
	"strings"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/magajaja"
	"dinotable/game/record"
	"dinotable/widgets"
)

// changedRules puts into words each house rule that is not at its default.
func changedRules(w words.Language, setup game.Setup) (lines []string) {
	for _, rule := range record.HouseRules(setup) {
		title, value := words.Text("Rule", guide.RuleTitle(w, rule.Key)), words.Text("Value", guide.RuleValue(w, rule.Key, rule.Value))
		switch {
		case rule.Value == rule.Default:
		case strings.ContainsAny(rule.Value, "[{"): // an army of the family's own
			lines = append(lines, w.Say("sheet.house.own", title, value))
		default:
			lines = append(lines, w.Say("sheet.house.changed", title, value, words.Text("Usual", guide.RuleValue(w, rule.Key, rule.Default))))
		}
	}
	if own, ok := setup.(*magajaja.Setup); ok && own.Map != nil {
		lines = append(lines, w.Say("sheet.house.own_map"))
	}
	return lines
}

// houseRules lists changed rules in a box at the foot of the page.
func (p *page) houseRules(setup game.Setup) {
	lines := changedRules(p.words, setup)
	if lines == nil {
		return
	}
	const columns, lineHeight, padding = 2, 12, 7
	rows := (len(lines) + columns - 1) / columns
	at := p.free.CutBottom(float32(rows*lineHeight + 15 + 2*padding))
	p.free.CutBottom(topicGap)
	p.box(widgets.Box{Fill: wash, Edge: ink, Radius: 9, Line: 1.6}, at)
	at = at.Inset(padding)
	p.write(p.words.Say("sheet.house.title"), style{size: 11, bold: true}, at.CutTop(15))
	for i, cell := range at.Cells(columns, rows, 0)[:len(lines)] {
		cell.CutRight(4)
		p.write(lines[i], style{size: 9}, cell)
	}
}
