package menu

import (
	"time"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/widgets"
)

const hopLength = 700 * time.Millisecond

// herd stands on the home screen's grass, from left to right.
var herd = []assets.Picture{"brontosaurus", "stegosaurus", "parasaurolophus", "velociraptor"}

// meadow is the dinosaurs of the home screen. They blink, and call and hop when they are patted.
type meadow struct {
	patted   assets.Picture
	pattedAt time.Duration
}

// draw stands the herd in a strip, but for those who would be behind something.
func (m *meadow) draw(f *widgets.Frame, shell *screen.Shell, strip, taken widgets.Rect) {
	shown := herd[:min(len(herd), int(strip.W/160))]
	for i, cell := range strip.Cells(len(shown), 1, 0) {
		at := cell.Fit(1, 1)
		if at.X+at.W <= taken.X || at.X >= taken.X+taken.W {
			m.drawDinosaur(f, shell, i, widgets.Picture{Name: shown[i], Mirror: 2*i >= len(shown)}, at)
		}
	}
}

func (m *meadow) drawDinosaur(f *widgets.Frame, shell *screen.Shell, who int, look widgets.Picture, at widgets.Rect) {
	dinosaur := look.Name
	f.Add(widgets.Spot{Name: widgets.SpotName("pat " + dinosaur), Area: at, Unseen: true, Press: func() {
		m.patted, m.pattedAt = dinosaur, shell.Clock.Now()
		shell.Announcer.Play(sound.VoiceOf(dinosaur))
	}})
	if f.Stirs(who, table.BlinkTakes) {
		look.Name = dinosaur.In(assets.Blink)
	}
	if m.patted == dinosaur {
		if hop := f.Progress(m.pattedAt, hopLength); hop < 1 {
			look.Name = dinosaur.In(assets.Cheer)
			at.Y -= at.H / 8 * table.Bounces(hop, 2)
		}
	}
	f.Put(look, at)
}
