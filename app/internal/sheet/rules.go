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

const (
	topicGap     = 6
	topicPadding = 7
)

// topics fills the rest of the page in two columns, in the largest type that fits.
func (p *Page) topics(topics []guide.Topic) {
	rows := slices.Collect(slices.Chunk(topics, 2))
	heights, spare := make([]float32, len(rows)), float32(-1)
	s := Style{Size: max(12, 18.25-1.5*float32(len(rows)))} // larger type would crowd out the pictures
	for spare < 0 {
		s.Size -= 0.25
		spare = p.Free.H + topicGap
		for i, row := range rows {
			width := p.Free.Cells(len(row), 1, topicGap)[0].W - 2*topicPadding
			text := max(p.passagesHeight(row[0].Passages, s, width), p.passagesHeight(row[len(row)-1].Passages, s, width))
			heights[i] = text + pictureHeight(s) + 2*topicPadding
			spare -= heights[i] + topicGap
		}
	}
	spare /= float32(len(rows))
	for i, row := range rows {
		band := p.Free.CutTop(heights[i] + spare)
		p.Free.CutTop(topicGap)
		for j, at := range band.Cells(len(row), 1, topicGap) {
			p.topic(row[j], s, spare, at)
		}
	}
}

func pictureHeight(text Style) float32 { return min(text.Size*2.9, 34) }

// topic sets the picture beside the title, or under it where there is room to spare.
func (p *Page) topic(topic guide.Topic, text Style, spare float32, at rect) {
	p.Panel(at)
	at = at.Inset(topicPadding)
	title := Style{Size: text.Size * 1.15, Bold: true}
	var name, picture rect
	if line := title.Size * leading; spare > line+2 {
		name = at.CutTop(line + 2)
		picture = at.CutTop(pictureHeight(text) + spare - line - 2)
		picture = picture.Centre().Around(picture.W, min(picture.H-2, 62))
	} else {
		name = at.CutTop(pictureHeight(text) + spare/2)
		picture = name.CutRight(StripWidth(topic.Picture, pictureHeight(text)-2))
		name.CutRight(4)
	}
	picture.H -= 2
	p.Strip(topic.Picture, picture)
	p.Write(topic.Title, title, name)
	p.passages(topic.Passages, text, at)
}

// markWidth is the room for the mark before one of our rulings.
func markWidth(s Style) float32 { return s.Size * 1.4 }

// marked prints the mark beside the first line of an area, and returns the room for the text.
func (p *Page) marked(s Style, at rect) rect {
	margin := at.CutLeft(markWidth(s))
	p.paint(guide.Mark, Ink, margin.CutTop(s.Size*leading).Centre().Around(s.Size*1.1, s.Size*1.1).Moved(-s.Size*0.15, 0))
	return at
}

// legend says in the footnote what the mark means.
func (p *Page) legend() {
	s := Style{Size: 8}
	p.Write(guide.Legend(p.Language), s, p.marked(s, p.foot))
}

func (p *Page) passageHeight(passage guide.Passage, s Style, width float32) float32 {
	if passage.Ours {
		width -= markWidth(s)
	}
	return p.height(passage.Text, s, width) + 1
}

func (p *Page) passagesHeight(passages []guide.Passage, s Style, width float32) (height float32) {
	for _, passage := range passages {
		height += p.passageHeight(passage, s, width)
	}
	return height
}

// passages sets each paragraph under the last, from the top of an area.
func (p *Page) passages(passages []guide.Passage, s Style, at rect) {
	for _, passage := range passages {
		band := at.CutTop(p.passageHeight(passage, s, at.W))
		if passage.Ours {
			band = p.marked(s, band)
		}
		p.Write(passage.Text, s, band)
	}
}

// Rulings owns up to what is ours in a topic, at the foot of the page.
func (p *Page) Rulings(topic guide.Topic) {
	if !topic.HasRuling() {
		return
	}
	rulings := slices.DeleteFunc(topic.Passages, func(passage guide.Passage) bool { return !passage.Ours })
	s := Style{Size: 11}
	p.Free.CutBottom(4)
	p.passages(rulings, s, p.Free.CutBottom(p.passagesHeight(rulings, s, p.Free.W)))
	p.legend()
}
