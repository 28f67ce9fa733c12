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
	const lookBack = 300 // actions: each is animated afresh, while the window waits
	var best table.Cue
	for played := max(first, last-lookBack); played <= last; played++ {
		for _, cue := range s.Cues(game.Nobody, played) {
			if cue.Story > best.Story {
				best = cue
			}
		}
	}
	var shot photograph
	shot.whole = widgets.NewMiniature(func(f *widgets.Frame) {
		if shot.frame, shot.part = f.Bounds, f.Bounds; best.Closeup != nil {
			shot.part = best.Closeup(f)
		}
		if best.Story > 0 {
			best.Draw(f, best.Still)
		} else {
			s.game.NewTable().Draw(f, s.MomentAt(game.Nobody, otherwise))
		}
	})
	return widgets.Sketched{Sketch: shot}
}

// photograph is a part of a frame, enlarged.
type photograph struct {
	whole       widgets.Look
	frame, part widgets.Rect
}

func (p photograph) Draw(f *widgets.Frame) {
	zoom := max(1, min(p.frame.W/p.part.W, p.frame.H/p.part.H))
	at := widgets.Rect{W: f.Bounds.W * zoom, H: f.Bounds.H * zoom}
	middle := at.At(p.part.Centre().X/p.frame.W, p.part.Centre().Y/p.frame.H)
	at.X, at.Y = max(f.Bounds.W-at.W, min(0, f.Bounds.W/2-middle.X)), max(f.Bounds.H-at.H, min(0, f.Bounds.H/2-middle.Y))
	f.Put(p.whole, at.Moved(f.Bounds.X, f.Bounds.Y))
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
