package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Accessible returns the stage as a window's content in which a screen reader finds the
// named spots, as buttons. Fyne looks for them in containers, and never inside a widget.
func (s *Stage) Accessible() fyne.CanvasObject {
	if s.reader.labels == nil {
		s.reader.labels = container.NewWithoutLayout()
	}
	return container.NewStack(s.reader.labels, s)
}

// reader is what a screen reader is told of the frame.
type reader struct {
	labels *fyne.Container
	made   []*spotLabel // kept from frame to frame; the first of them are in labels
	view   viewport
}

// spotLabel stands for a spot. Fyne paints only types of its own, so it is
// invisible, and it takes no input.
type spotLabel struct {
	canvas.Rectangle

	says string
	at   image.Rectangle
}

func (l *spotLabel) AccessibilityLabel() string           { return l.says }
func (*spotLabel) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// follow gives each named spot a label, and reports whether any has changed.
func (r *reader) follow(spots []Spot, view viewport) (changed bool) {
	labels := r.labels.Objects[:0]
	for _, spot := range spots {
		if spot.Says == "" || spot.Unseen {
			continue
		}
		if len(labels) == len(r.made) {
			r.made = append(r.made, &spotLabel{})
		}
		label, at := r.made[len(labels)], view.pixels(spot.Area)
		if label.says != spot.Says || label.at != at || view != r.view {
			label.says, label.at, changed = spot.Says, at, true
			view.lay(label, at)
		}
		labels = append(labels, label)
	}
	changed = changed || len(labels) != len(r.labels.Objects)
	r.labels.Objects, r.view = labels, view
	return changed
}
