package table

import (
	"maps"
	"time"

	"dinotable/assets"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// BlinkTakes is how long a character's eyes are shut.
const BlinkTakes = 160 * time.Millisecond

// Feeling is the moment with a player's face in a mood. Faces react only to what is public.
func (m Moment) Feeling(seat game.Seat, mood assets.Mood) Moment {
	moods := map[game.Seat]assets.Mood{}
	maps.Copy(moods, m.moods)
	moods[seat], m.moods = mood, moods
	return m
}

func (m Moment) mood(f *widgets.Frame, seat game.Seat) assets.Mood {
	switch mood, felt := m.moods[seat]; {
	case felt:
		return mood
	case m.Status.Over() && m.Status.Won(seat):
		return assets.Cheer
	case f.Stirs(int(seat), BlinkTakes):
		return assets.Blink
	case m.Status.Turn == seat:
		return assets.Think
	}
	return assets.Calm
}

// DrawFace draws a player's face in a square. The player whose turn it is fills
// it, in the rays of a sun that reach a little beyond; the others sit back.
func (m Moment) DrawFace(f *widgets.Frame, seat game.Seat, at widgets.Rect) {
	portrait, at := m.Players[seat].Feeling(m.mood(f, seat)), at.Fit(1, 1)
	if m.Status.Turn != seat {
		f.Put(portrait, at.Scaled(0.84))
		return
	}
	f.Put(Sun, at.Scaled(1.24))
	f.Put(portrait, at.Scaled(0.94))
}

// Sun is the rays behind whoever's turn it is.
var Sun = widgets.Sketched{Sketch: Rays{Count: 16, Inner: 0.84, Fill: theme.Sun, Edged: true}}
