package nest

import (
	"cmp"
	"slices"
	"time"

	"dinotable/app/internal/family"
	"dinotable/app/internal/prize"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

const rompTakes, patTakes = 3600 * time.Millisecond, 1200 * time.Millisecond

// playground has the babies run to each other's places when they are stirred up, and then rest.
type playground struct {
	romps    int
	rompedAt time.Duration
	patted   family.Baby
	pattedAt time.Duration
}

// romp sets them off, unless they are still running.
func (p *playground) romp(now time.Duration) {
	switch {
	case p.romps == 0: // so that no two visits begin alike
		p.romps, p.rompedAt = 1+int(now/time.Second), now
	case now >= p.rompedAt+rompTakes:
		p.romps, p.rompedAt = p.romps+1, now
	}
}

func (p *playground) pat(baby family.Baby, now time.Duration) { p.patted, p.pattedAt = baby, now }

// placesAfter shares out some places after a number of romps, the same way every time.
func placesAfter(romps int, places []widgets.Rect) []widgets.Rect {
	places, chance := slices.Clone(places), game.Seed(romps).Chance("romp")
	game.Shuffle(&chance, places)
	for i, at := range places {
		stray := func() float32 { return at.W * float32(chance.Below(13)-6) / 100 }
		places[i] = at.Moved(stray(), stray())
	}
	return places
}

// draw spreads the babies over the ground, and returns the place in their midst that it has kept for the nest.
func (p *playground) draw(f *widgets.Frame, w words.Language, babies []prize.Baby, ground widgets.Rect, press func(prize.Baby)) (nest widgets.Rect) {
	const fewestPlaces, largest = 8, 240
	places := screen.Squares(ground.Inset(8), max(fewestPlaces, len(babies)+1), largest, 6)
	nest = slices.MinFunc(places, func(a, b widgets.Rect) int {
		return cmp.Compare(a.Centre().Distance(ground.Centre()), b.Centre().Distance(ground.Centre()))
	})
	places = slices.DeleteFunc(places, func(at widgets.Rect) bool { return at == nest })
	from, to, t := placesAfter(p.romps-1, places), placesAfter(p.romps, places), f.Progress(p.rompedAt, rompTakes)
	for i, baby := range babies {
		sets := 0.3 * float32(i) / float32(len(babies))
		run, mood := widgets.Span(t, sets, sets+0.7), assets.Calm
		at := from[i].Toward(to[i], widgets.Ease(run))
		f.Add(widgets.Spot{Name: widgets.SpotName(baby.Name), Says: baby.Called(w), Area: at, Press: func() { press(baby) }})
		f.Put(table.Shadow, at.At(0.5, 0.93).Around(at.W*0.66, at.W*0.12))
		hop := 0.14 * table.Bounces(run, 6)
		if baby.Name == p.patted {
			glad := f.Progress(p.pattedAt, patTakes)
			hop += 0.3 * table.Bounces(glad, 2)
			defer f.Burst(widgets.Picture{Name: "fx-heart"}, at.Centre(), 6, at.W*0.26, at.W*0.8, glad)
			mood = assets.Cheer
		}
		if run > 0 && run < 1 {
			mood = assets.Cheer
		} else if mood == assets.Calm && f.Stirs(i, table.BlinkTakes) {
			mood = assets.Blink
		}
		f.Put(widgets.Picture{Name: baby.Picture().In(mood), Mirror: to[i].X < from[i].X}, at.Moved(0, -at.H*hop))
	}
	return nest
}
