package sheet

import (
	"fmt"
	"strings"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// preparation says how to lay the table, which the window does by itself.
func preparation(setup game.Setup) string {
	const dinosaurs = "Each player stands these pieces, hidden, on the four nearest rows, and hides one egg in each of the three volcanos. " +
		"The first to find the other's stolen egg wins. %s starts."
	switch setup := setup.(type) {
	case *quest.Setup:
		return fmt.Sprintf(dinosaurs, look.Capital(string(setup.Rules.First)))
	case *triumph.Setup:
		return fmt.Sprintf(dinosaurs, look.Capital(string(setup.Rules.First)))
	case *classic.Setup:
		return fmt.Sprintf("Each player stands these pieces, hidden, on the four nearest rows. %s starts.", look.Capital(string(setup.Rules.First)))
	}
	return "Put the four homeland tokens on spaces with no picture, and a dark egg one path from each. " +
		"Turn up the top task card of each homeland, and deal five cards to each player. The youngest starts."
}

// changedRules puts into words each house rule that is not at its default.
func changedRules(setup game.Setup) (lines []string) {
	for _, rule := range record.HouseRules(setup) {
		name := look.Capital(strings.ReplaceAll(rule.Key, "_", " "))
		switch {
		case rule.Value == rule.Default:
		case strings.ContainsAny(rule.Value, "[{"):
			lines = append(lines, name+": our own")
		default:
			lines = append(lines, fmt.Sprintf("%s: %s (usually %s)", name, spoken(rule.Value), spoken(rule.Default)))
		}
	}
	if own, ok := setup.(*magajaja.Setup); ok && own.Map != nil {
		lines = append(lines, "Map: our own")
	}
	return lines
}

// spoken turns a TOML value into a plain word.
func spoken(value string) string {
	if word, known := map[string]string{"true": "yes", "false": "no", "0": "off"}[value]; known {
		return word
	}
	return strings.ReplaceAll(strings.Trim(value, `"`), "_", " ")
}

// houseRules lists changed rules in a box at the foot of the page.
func (p *page) houseRules(lines []string) {
	if lines == nil {
		return
	}
	const columns, lineHeight, padding = 3, 12, 7
	rows := (len(lines) + columns - 1) / columns
	at := p.free.CutBottom(float32(rows*lineHeight + 15 + 2*padding))
	p.free.CutBottom(topicGap)
	p.box(widgets.Box{Fill: wash, Edge: ink, Radius: 9, Line: 1.6}, at)
	at = at.Inset(padding)
	p.write("Our house rules", style{size: 11, bold: true}, at.CutTop(15))
	for i, cell := range at.Cells(columns, rows, 0)[:len(lines)] {
		cell.CutRight(4)
		p.write(lines[i], style{size: 9}, cell)
	}
}

// check refuses house rules that cannot be played, and so cannot be drawn.
func check(setup game.Setup) error {
	_, err := record.RulesOnly(setup).Begin(0)
	return err
}
