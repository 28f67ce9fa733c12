package menu

import (
	"errors"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/household"
	"dinotable/app/internal/screen/nest"
	"dinotable/app/internal/screen/people"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/store"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
)

// openHousehold reads the family, and tells of any file that could not be used.
func (l *Lobby) openHousehold() {
	members, damaged, unread := household.Open(l.Store)
	l.household = members
	for _, kept := range damaged {
		told := guide.When(kept.Afresh, "family.damaged_afresh", "family.damaged")
		l.Dialogs.Notify(seating.Animal(kept.Face), l.Say(told, words.Text("Name", seating.NameOf(l.Settings.Words, kept.Face, kept.Name))))
	}
	for _, player := range unread {
		var fault error = player
		if errors.Is(fault, record.ErrNewer) {
			fault = words.Problem("family.newer")
		}
		l.Dialogs.TellWhy("family.unreadable", fault)
	}
}

// Launch shows the home screen, and meanwhile looks in the saves for what the family's files lack.
func (l *Lobby) Launch() {
	l.Home()
	files, home := l.Store, l.Screens.Front()
	var older []household.Save
	var latest store.Loaded
	var found, searched bool
	l.Stage.Background(func() {
		if latest, found = files.Latest(); !files.Offered() {
			older, searched = household.Search(files), len(files.Entries()) > 0
		}
	}, func() {
		if found {
			if of, known := l.gameOf(latest.File.Setup.Kind()); known {
				l.household.CatchUp(of, latest)
			}
		}
		switch people := l.household.Find(older); {
		case len(people) == 0 && searched:
			_ = l.household.Adopt(nil, older, l.gameOf, 0) // else they are searched again
		case len(people) > 0 && l.Screens.Front() == home: // else at the next start
			l.people().Offer(people, func(chosen []household.Found) error { return l.household.Adopt(chosen, older, l.gameOf, l.NewSeed()) })
		}
	})
}

func (l *Lobby) gameOf(kind game.Kind) (_ household.Game, known bool) {
	of, err := l.editions.Of(kind)
	return of, err == nil
}

// askToLoseProgress quits, and asks first if the disk still refuses a player's file.
func (l *Lobby) askToLoseProgress(quit func()) {
	l.Dialogs.Discarding(l.household.Flush() != nil, "family.leave", quit)
}

func (l *Lobby) people() people.Pages {
	return people.Pages{Shell: l.Shell, Household: l.household, Editions: l.editions}
}

func (l *Lobby) collection() nest.Collection {
	return nest.Collection{Shell: l.Shell, Household: l.household, Games: l.editions}
}
