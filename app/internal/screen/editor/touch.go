package editor

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/theme"
	"dinotable/widgets"
)

// The two tools that put nothing on the table.
const (
	moveTool  widgets.SpotName = "move"
	eraseTool widgets.SpotName = "erase"
)

// grip is the latest press on something that can be dragged.
type grip struct {
	name    widgets.SpotName
	look    widgets.Look
	isTool  bool
	dragged bool
}

func (s *Screen) chosenTool() (tool, bool) {
	for _, kit := range s.work.draft.kits(s.host.Settings.Numbering) {
		for _, tool := range kit.tools {
			if tool.name == s.tool {
				return tool, true
			}
		}
	}
	return tool{}, false
}

func (s *Screen) choose(tool widgets.SpotName) {
	s.tool, s.picked, s.note = tool, "", nil
	s.host.Announcer.Play(sound.Click)
}

// addPlaces makes a spot of each place. An empty one answers as the button
// goes down; a full one waits for it to come up, since a drag may follow.
func (s *Screen) addPlaces(f *widgets.Frame, places []table.Place) {
	for _, at := range places {
		spot := widgets.Spot{Name: at.Name, Area: at.Area.Inset(-2), Drop: func() { s.drop(at.Name) }}
		if held := s.work.draft.at(at.Name, s.host.Settings.Numbering); held == nil {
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

func (s *Screen) press(at place) {
	draft := s.work.draft
	switch tool, chosen := s.chosenTool(); {
	case chosen:
		s.apply(tool.use(at))
	case s.tool == eraseTool:
		s.apply(draft.erase(at))
	case s.picked == at:
		s.picked, s.note = "", nil
	case s.picked != "":
		s.apply(draft.move(s.picked, at))
	case draft.at(at, s.host.Settings.Numbering) != nil:
		s.picked, s.note = at, nil
		s.host.Announcer.Play(sound.Click)
	}
}

func (s *Screen) drop(at place) {
	if s.grip.isTool {
		s.press(at)
	} else {
		s.apply(s.work.draft.move(s.grip.name, at))
	}
}

// shownDraft is the draft without the piece that is being dragged.
func (s *Screen) shownDraft(f *widgets.Frame) draft {
	if _, dragged := f.Dragging(s.grip.name); dragged && !s.grip.isTool {
		if lifted := s.work.draft.erase(s.grip.name); lifted.draft != nil {
			return lifted.draft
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
