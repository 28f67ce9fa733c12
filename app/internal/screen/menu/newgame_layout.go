package menu

import "dinotable/widgets"

// newGamePlaces is where the parts of the screen go. With every seat taken, addPlayer is empty.
type newGamePlaces struct {
	seats, ways              []widgets.Rect
	choices, play, addPlayer widgets.Rect
}

func layOutNewGame(body widgets.Rect, seats, _, ways int, seatFree bool) (places newGamePlaces) {
	const gap = 14
	places.choices = body.CutBottom(196)
	places.play = places.choices.CutRight(min(230, body.W*0.17))
	places.choices.CutRight(10)
	if ways > 0 {
		places.ways = places.choices.CutRight(min(150, body.W*0.125)).Cells(1, ways, 8)
		places.choices.CutRight(10)
	}
	body.CutBottom(gap)
	if seatFree {
		places.addPlayer = body.CutRight(150).Fit(1, 1)
		body.CutRight(gap)
	}
	places.seats = body.Cells(seats, 1, gap)
	return places
}

func layOutUprightNewGame(body widgets.Rect, seats, choiceRows, ways int, seatFree bool) (places newGamePlaces) {
	const gap, width = 8, 112
	places.play = body.CutBottom(96)
	if seatFree {
		places.addPlayer = places.play.CutLeft(width)
		places.play.CutLeft(gap)
	}
	for range ways {
		places.ways = append(places.ways, places.play.CutLeft(width))
		places.play.CutLeft(gap)
	}
	body.CutBottom(gap)
	places.choices = body.CutBottom(24 + 106*float32(choiceRows))
	body.CutBottom(gap)
	places.seats = body.Cells(1, seats, gap)
	return places
}
