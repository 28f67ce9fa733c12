// Package games holds the app's only list of games. Each game has its own package below it.
package games

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/games/classic"
	"dinotable/app/internal/games/electronic"
	"dinotable/app/internal/games/four"
	"dinotable/app/internal/games/legends"
	"dinotable/app/internal/games/magajaja"
	"dinotable/app/internal/games/quest"
	"dinotable/app/internal/games/triumph"
)

// All lists the games, from the easiest to the hardest, and then the offshoots.
func All() edition.List {
	return edition.List{quest.Edition, triumph.Edition, magajaja.Edition, classic.Edition, electronic.Edition, four.Edition, legends.Edition}
}
