package menu

import (
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// rulesPage shows a game's rules as picture cards, which speak when pressed.
type rulesPage struct {
	printer
	setup   game.Setup
	topics  []guide.Topic
	typeset []typesetting // by topic; measuring is too slow for every frame
	pager   screen.Pager
	chosen  int // -1 for none
}

const legendHeight = 34

// showRules opens the rules, at the one behind a refusal if that is given.
func showRules(shell *screen.Shell, of edition.Edition, setup game.Setup, rule game.Rule) {
	r := &rulesPage{printer: printer{shell, of}, setup: setup, topics: of.Topics(shell.Settings.Words, setup, shell.Settings.Numbering), chosen: -1}
	if rule != "" {
		r.chosen = guide.Find(r.topics, rule)
		r.pager.Item = r.chosen
	}
	if changed := guide.ChangedRules(of, shell.Settings.Words, setup); changed != "" {
		r.topics = append(r.topics, guide.Topic{Title: shell.Say("guide.house_rules"), Passages: []guide.Passage{{Text: changed}}})
	}
	r.typeset = make([]typesetting, len(r.topics))
	shell.Screens.Push(r)
}

func (r *rulesPage) Enter() {
	if r.chosen >= 0 {
		r.Announcer.Say(r.topics[r.chosen].Text())
	}
}

func (r *rulesPage) Leave() { r.Announcer.Hush() }

func (r *rulesPage) Draw(f *widgets.Frame) {
	columns, rows := screen.ByShape(f, 3, 1), screen.ByShape(f, 2, 3)
	shown := r.pager.Open(len(r.topics), columns*rows)
	heading := r.Say("ui.guide.heading", words.Thing("Game", words.Game(r.setup.Kind())))
	var export []widgets.Button
	if r.ReachesFiles() {
		export = append(export, widgets.Button{Name: "sheets", Icon: "ui-export", Says: r.Say("ui.learn.sheets"), Press: func() { r.offer(r.setup) }})
	}
	body := r.pager.Draw(f, r.Shell, heading, shown, export...)
	if slices.ContainsFunc(r.topics[shown.From:shown.To], guide.Topic.HasRuling) {
		r.drawLegend(f, body.CutBottom(legendHeight).Moved(0, 6))
	}
	for i, at := range body.Cells(columns, rows, 12)[:shown.To-shown.From] {
		r.drawTopic(f, shown.From+i, at)
	}
}

func (r *rulesPage) drawLegend(f *widgets.Frame, at widgets.Rect) {
	at = at.Centre().Around(min(at.W, 520), at.H)
	f.Put(widgets.Box{Fill: f.Palette.Well, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	at.CutLeft(8)
	f.Put(guide.Mark, at.CutLeft(markWidth).Fit(1, 1).Scaled(0.8))
	f.Prose(guide.Legend(r.Settings.Words), 17, at)
}

func (r *rulesPage) drawTopic(f *widgets.Frame, index int, at widgets.Rect) {
	topic := r.topics[index]
	pickable{kind: "topic", index: index, says: topic.Title, chosen: index == r.chosen, choose: func() {
		r.chosen = index
		r.Enter()
	}}.draw(f, at)
	inner := at.Inset(14)
	f.Text(topic.Title, 26, inner.CutTop(36))
	if len(topic.Picture) > 0 {
		topic.Picture.Draw(f, inner.CutTop(88).Inset(3))
	}
	if r.typeset[index].area != inner.Size() {
		r.typeset[index] = typeset(topic.Passages, inner.Size())
	}
	r.typeset[index].draw(f, topic.Passages, inner)
}

const (
	markWidth   = 32
	bandPadding = 4
	passageGap  = 5
)

// typesetting is how a card's passages share an area, all in one size of type.
type typesetting struct {
	area    widgets.Point
	size    float32
	heights []float32
	spare   float32
}

// typeset finds the largest type in which the passages fit.
func typeset(passages []guide.Passage, area widgets.Point) typesetting {
	const largest, smallest = 20, 12
	t := typesetting{area: area, size: largest + 1, heights: make([]float32, len(passages)), spare: -1}
	for t.spare < 0 && t.size > smallest {
		t.size--
		t.spare = area.Y + passageGap
		for i, passage := range passages {
			if passage.Ours {
				t.heights[i] = textHeight(passage.Text, t.size, area.X-markWidth-bandPadding) + 2*bandPadding
			} else {
				t.heights[i] = textHeight(passage.Text, t.size, area.X)
			}
			t.spare -= t.heights[i] + passageGap
		}
	}
	return t
}

// textHeight is the least height at which a label does not shrink.
func textHeight(text string, size, width float32) float32 {
	const lineHeight, mostLines = 1.23, 16
	label := widgets.Sprite{Look: widgets.Label{Text: text, Size: size}, Size: widgets.Point{X: width}}
	for range mostLines {
		label.Size.Y += size * lineHeight
		if set := label.Lettering(); set.Whole && set.Size == size {
			break
		}
	}
	return label.Size.Y
}

// draw sets each of our rulings on a band of its own, behind the mark.
func (t typesetting) draw(f *widgets.Frame, passages []guide.Passage, at widgets.Rect) {
	at.CutTop(t.spare / 2)
	for i, passage := range passages {
		band := at.CutTop(t.heights[i])
		at.CutTop(passageGap)
		if !passage.Ours {
			f.Text(passage.Text, t.size, band)
			continue
		}
		f.Put(widgets.Box{Fill: f.Palette.Well, Radius: 12}, band)
		f.Put(guide.Mark, band.CutLeft(markWidth).Centre().Around(24, 24))
		band.CutRight(bandPadding)
		f.Prose(passage.Text, t.size, band)
	}
}
