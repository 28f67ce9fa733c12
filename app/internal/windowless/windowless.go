// Package windowless owns a table with no window, for phones alone. It runs the
// window's own screens unseen, so a game goes and is saved just as it would there.
package windowless

import (
	"context"
	"slices"
	"time"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/store"
	"dinotable/app/internal/ui"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Table is a game to be served.
type Table struct {
	Editions edition.List
	Store    *store.Store
	Path     string
	Place    remote.Place
	// Offered is told of the free seats once the table listens, and again when their codes have been replaced.
	Offered func(url string, free []Seat) error
	// Notice is told what the window would show in a dialog.
	Notice func(string)
}

// Seat is a way into one seat.
type Seat struct {
	Name, Link, Code string
}

// Serve runs until its context ends.
func (t Table) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	loop := newLoop(ctx)
	app := ui.New(ui.Config{
		Editions: t.Editions, Store: t.Store, Clock: loop, Now: time.Now, NewSeed: game.NewSeed, Language: words.OfSystem(),
		Speaker: announce.Silence{}, Voice: announce.Silence{}, Mixer: func(announce.Mix) {}, Network: remote.SystemNetwork(t.Place, loop.post),
	})
	defer app.End()
	app.Stage.Unpainted = true
	widgets.Remote{Stage: app.Stage}.Fit(widgets.Point{X: 1024, Y: 768}, false)
	names, err := app.Serve(t.Path)
	var told []phones.Offer
	for err == nil {
		for _, notice := range app.Dialogs.Drain() {
			t.Notice(notice)
		}
		url, offers := app.Phones.Offers()
		if slices.ContainsFunc(offers, func(offer phones.Offer) bool { return !slices.Contains(told, offer) }) {
			told, err = offers, t.Offered(url, seatsOf(offers, names))
			continue
		}
		select {
		case next := <-loop.queue:
			next()
		case <-ctx.Done():
			return nil
		}
	}
	return err
}

func seatsOf(offers []phones.Offer, names []string) (seats []Seat) {
	for _, offer := range offers {
		seats = append(seats, Seat{names[offer.Seat], offer.Link, offer.Code})
	}
	return seats
}
