package menu

import (
	"dinotable/app/internal/guide"
	"dinotable/widgets"
)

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
