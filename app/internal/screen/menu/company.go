package menu

import (
	"cmp"
	"slices"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/nest"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// company is the family at one game: what the game asks about its players, and what it does for them.
type company struct {
	*Lobby
	game    edition.Edition
	file    *record.Record
	played  *match.Match     // nil before the game begins
	members []*family.Player // by seat; nil for anyone else
	over    bool
	badges  []nest.Present // earned here, and not shown yet
	opened  *nest.Present  // the first that was opened here; nil for none

	toTournament widgets.Button // zero unless the game has ended, and was played for one
}

func (l *Lobby) company(of edition.Edition, file *record.Record, played *match.Match) *company {
	return &company{Lobby: l, game: of, file: file, played: played, members: l.household.At(file)}
}

// Numbering is a person's own. For any other viewer, it is theirs if they agree, and else that of the settings.
func (c *company) Numbering(viewer game.Seat) settings.Numbering {
	var wanted []settings.Numbering
	for seat, member := range c.members {
		if member != nil && (viewer < 0 || viewer == game.Seat(seat) || c.file.Seats[viewer].Level != "") {
			wanted = append(wanted, cmp.Or(member.Numbering, c.Settings.Numbering))
		}
	}
	if len(slices.Compact(wanted)) == 1 {
		return wanted[0]
	}
	return c.Settings.Numbering
}

// shell is the window with a viewer's rank numbers, for the pages that a game leads to.
func (c *company) shell(viewer game.Seat) *screen.Shell { return c.numbered(c.Shell, viewer) }

func (c *company) numbered(plain *screen.Shell, viewer game.Seat) *screen.Shell {
	shell, chosen := *plain, *plain.Settings
	shell.Settings, chosen.Numbering = &chosen, c.Numbering(viewer)
	return &shell
}
