package editor

import (
	"dinotable/app/internal/draft"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/theme"
	"dinotable/widgets"
)

// grip is the latest press on something that can be dragged.
type grip struct {
	name    widgets.SpotName
	look    widgets.Look
	isTool  bool
	dragged bool
}

func (s *Screen) chosenTool() (draft.Tool, bool) {
	for _, kit := range s.work.draft.Kits(s.ways.Settings.Numbering) {
		for _, tool := range kit.Tools {
			if tool.Name == s.tool {
				return tool, true
			}
		}
	}
	return draft.Tool{}, false
}

func (s *Screen) choose(tool draft.Tool) {
	s.tool, s.picked, s.note = tool.Name, "", nil
	if tool.Name != draft.MoveTool { // which a palette may also choose by itself
		s.paletteOpen = false
	}
	if tool.Look != nil { // it can be dragged onto the table
		s.grip = grip{name: tool.Name, look: tool.Look, isTool: true}
	}
	s.ways.Announcer.Play(sound.Click)
}

// addPlaces makes a spot of each place. An empty one answers as the button
// goes down; a full one waits for it to come up, since a drag may follow.
func (s *Screen) addPlaces(f *widgets.Frame, places []table.Place) {
	for _, at := range places {
		spot := widgets.Spot{Name: at.Name, Says: screen.PlaceName(s.ways.Settings.Words, at.Name), Area: at.Area.Inset(-2), Drop: func() { s.drop(at.Name) }}
		if held := s.work.draft.At(at.Name, s.ways.Settings.Numbering); held == nil {
			spot.Press = func() { s.press(at.Name) }
		} else {
			spot.Drags = true
			spot.Press = func() { s.grip = grip{name: at.Name, look: held} }
			spot.Release = func() {
				if !s.grip.dragged {
					s.press(at.Name)
				}
			}
		}
		f.Add(spot)
		if at.Name == s.picked {
			f.Put(widgets.Ring{Colour: theme.Sun, Radius: 20}, at.Area.Inset(-7))
		}
	}
}

func (s *Screen) press(at draft.Place) {
	switch tool, chosen := s.chosenTool(); {
	case chosen:
		s.apply(tool.Use(at))
	case s.tool == draft.EraseTool:
		s.apply(s.work.draft.Erase(at))
	case s.picked == at:
		s.picked, s.note = "", nil
	case s.picked != "":
		s.apply(s.work.draft.Move(s.picked, at))
	case s.work.draft.At(at, s.ways.Settings.Numbering) != nil:
		s.picked, s.note = at, nil
		s.ways.Announcer.Play(sound.Click)
	}
}

func (s *Screen) drop(at draft.Place) {
	if s.grip.isTool {
		s.press(at)
	} else {
		s.apply(s.work.draft.Move(s.grip.name, at))
	}
}

// shownDraft is the draft without the piece that is being dragged.
func (s *Screen) shownDraft(f *widgets.Frame) draft.Draft {
	if _, dragged := f.Dragging(s.grip.name); dragged && !s.grip.isTool {
		if lifted := s.work.draft.Erase(s.grip.name); lifted.Draft != nil {
			return lifted.Draft
		}
	}
	return s.work.draft
}

func (s *Screen) drawDragged(f *widgets.Frame) {
	if pointer, dragged := f.Dragging(s.grip.name); dragged {
		s.grip.dragged = true // only a frame can tell, and the release must know
		f.Put(s.grip.look, pointer.Around(60, 60))
	}
}
