package play

import (
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// tellStory pictures the best moment of the game's first half, the best of its second, and its end,
// as the whole room saw them. Where nothing happened, the picture is of the table as it stood.
func (s *sitting) tellStory() []widgets.Look {
	last := s.Host.Played()
	half := (last - 1) / 2
	return []widgets.Look{s.highlight(1, half, 0), s.highlight(half+1, last-1, max(0, last-1)), s.highlight(max(1, last), last, last)}
}

// highlight is the most memorable cue of some actions, or else the table after so many.
func (s *sitting) highlight(first, last, otherwise int) widgets.Look {
	var best table.Cue
	for played := first; played <= last; played++ {
		for _, cue := range s.Cues(game.Nobody, played) {
			if cue.Story > best.Story {
				best = cue
			}
		}
	}
	return widgets.NewMiniature(func(f *widgets.Frame) {
		if best.Story > 0 {
			best.Draw(f, best.Still)
		} else {
			s.game.NewTable().Draw(f, s.MomentAt(game.Nobody, otherwise))
		}
	})
}

// drawStory hangs the pictures up one after another, like photographs.
func drawStory(f *widgets.Frame, story []widgets.Look, area widgets.Rect, t float32) {
	const border = 7
	cells := area.Cells(len(story), 1, 10)
	for i, picture := range story {
		hung := widgets.Pop(widgets.Span(t, 0.1+0.12*float32(i), 0.2+0.12*float32(i)))
		photo := cells[i].Inset(border).Fit(4, 3)
		mount := photo.Inset(-border)
		if t <= 0.1+0.12*float32(i) {
			return
		}
		f.Warp(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: 6, Line: 2}, mount.Size(), mount.Scaled(hung), 1)
		f.Warp(picture, photo.Size(), photo.Scaled(hung), 1)
		if i > 0 {
			f.Put(widgets.Picture{Name: "ui-next"}, mount.Toward(cells[i-1], 0.5).Centre().Around(38, 38))
		}
	}
}
