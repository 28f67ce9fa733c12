package look

import (
	"slices"
	"strings"

	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// Player is who sits in a seat, as the window shows and names them.
type Player struct {
	record.Seat
	Name string
	Face assets.Picture
	Team theme.Team
}

// Person reports whether a person plays the seat.
func (p Player) Person() bool { return p.Level == "" }

// Portrait is the player's face in the team's ring.
func (p Player) Portrait() widgets.Avatar { return widgets.Avatar{Face: p.Face, Ring: p.Team.Colour} }

// DrawNameplate draws a player's name on the team's colour, beside its emblem.
func (p Player) DrawNameplate(f *widgets.Frame, at widgets.Rect) {
	f.Put(widgets.Box{Fill: p.Team.Colour, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	inner := at.Inset(4)
	f.Put(widgets.Picture{Name: p.Team.Emblem}, inner.CutLeft(inner.H).Moved(2, 0))
	f.Put(widgets.Label{Text: p.Name, Size: 19, Colour: p.Team.Ink}, inner)
}

// Animal is an avatar's picture.
func Animal(avatar record.Avatar) assets.Picture { return assets.Picture("avatar-" + avatar) }

var robots = map[bot.Level]string{bot.Random: "Dizzy", bot.Easy: "Robo"}

// Robot names a computer level and gives its face.
func Robot(level bot.Level) (string, assets.Picture) {
	return robots[level], assets.Picture("bot-" + level)
}

// Players lists a game's players. A file that names none seats people.
func Players(file *record.Record) []Player {
	seatNames := file.Setup.SeatNames()
	players := make([]Player, len(seatNames))
	for seat := range players {
		player := &players[seat]
		player.Team = Team(file.Setup.Kind(), game.Seat(seat))
		if seat < len(file.Seats) {
			player.Seat = file.Seats[seat]
		}
		if player.Name, player.Face = identify(player.Seat, seat); player.Person() && player.Avatar == "" && player.Team.Emblem != "" {
			player.Name, player.Face = Capital(seatNames[seat]), player.Team.Emblem
		}
	}
	for seat, player := range players {
		if player.Seat.Name != "" && player.Person() {
			players[seat].Name = string(player.Seat.Name)
		}
	}
	twins := slices.Clone(players)
	for seat := range players {
		sameName := func(other Player) bool { return other.Name == twins[seat].Name }
		if slices.ContainsFunc(twins[:seat], sameName) || slices.ContainsFunc(twins[seat+1:], sameName) {
			players[seat].Name += " " + Capital(seatNames[seat])
		}
	}
	return players
}

func identify(seat record.Seat, number int) (string, assets.Picture) {
	if seat.Level != "" {
		return Robot(seat.Level)
	}
	if seat.Avatar == "" {
		seat.Avatar = record.Avatars()[number]
	}
	return Capital(string(seat.Avatar)), Animal(seat.Avatar)
}

// Capital starts one of our own words with a capital letter.
func Capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
