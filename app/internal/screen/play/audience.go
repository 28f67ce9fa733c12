package play

import (
	"dinotable/app/internal/host"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

// Audience is the game as a second window shows it: to everybody, or to one
// seat. It listens to the host by itself, has no spots and makes no sound.
type Audience struct {
	screen.Showing
	main   *Screen
	viewer game.Seat
	deafen func()
}

// ShowTo starts drawing for a second window, in place of any other. The viewer is a person's seat, or Nobody.
func (s *Screen) ShowTo(stage *widgets.Stage, viewer game.Seat) *Audience {
	s.audience.Close()
	a := &Audience{main: s, viewer: viewer, Showing: screen.Showing{
		Host: s.Host, Table: s.game.NewTable(), Timeline: screen.NewTimeline(stage, &s.Settings.Speed, func(table.Cue) {}),
		Dress: func(m *table.Moment) {
			m.Players, m.Settings, m.Privacy = s.players, *s.Settings, s.secrecy.privacy()
			m.Settings.Numbering = s.ways.Family.Numbering(m.Viewer)
		},
	}}
	a.Timeline.Speaking = s.Announcer.Speaking // so that both windows keep in step
	a.deafen = s.Host.Listener(viewer).Hear(func(cause host.Cause, now host.Report) {
		if cause == host.Acted {
			a.Timeline.Play(a.Cues(a.viewerAt(now.Played-1), now.Played), func() {})
		}
	})
	s.audience = a
	return a
}

// Close stops drawing for the second window. Like stop, it does nothing where there is none.
func (a *Audience) Close() {
	if a != nil {
		a.stop()
		a.deafen()
	}
}

func (a *Audience) stop() {
	if a != nil {
		a.Timeline.Stop()
	}
}

// goPublic ends the showing of a seat that has gone to a phone.
func (a *Audience) goPublic() {
	if a != nil && !a.main.sitsHere(a.viewer) {
		a.stop()
		a.viewer = game.Nobody
	}
}

func (a *Audience) viewerAt(played int) game.Seat {
	if !a.main.secrecy.secretAt(played) {
		return game.Nobody
	}
	return a.viewer
}

// Draw fills the second window.
func (a *Audience) Draw(f *widgets.Frame) {
	if a.Timeline.Playing() {
		a.Timeline.Draw(f)
	} else {
		a.Table.Draw(f, a.Moment(a.viewerAt(a.Host.Played())))
	}
	caption := a.main.caption.news.text
	switch {
	case a.Timeline.Playing():
	case a.Host.Status().Over():
		caption = a.main.prompt()
	default:
		caption += " " + a.main.Say("table.turn", a.main.onTurn().Named())
	}
	at := f.Bar(nil, nil)
	f.Panel(at)
	f.Text(caption, 28, at.Inset(6))
}
