// Package seating owns who sits in each seat of a game: a name, a face and a team.
package seating

import (
	"cmp"
	"slices"
	"strconv"

	"dinotable/app/internal/ladder"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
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

// Named fills the {{.Name}} of a message.
func (p Player) Named() words.Arg { return words.Text("Name", p.Name) }

// Portrait is the player's face in the team's ring.
func (p Player) Portrait() widgets.Avatar { return widgets.Avatar{Face: p.Face, Ring: p.Team.Colour} }

// OnPaper is the face for a dialog or a plain button. A team's emblem would not show there, since it is as pale as paper.
func (p Player) OnPaper() assets.Picture {
	if p.Face == p.Team.Emblem {
		return Guest
	}
	return p.Face
}

// Feeling is the portrait in a mood.
func (p Player) Feeling(mood assets.Mood) widgets.Avatar {
	return widgets.Avatar{Face: p.Face.In(mood), Ring: p.Team.Colour}
}

// DrawNameplate draws a player's name on the team's colour, beside its emblem if there are teams, and room.
func (p Player) DrawNameplate(f *widgets.Frame, at widgets.Rect) {
	team, inner := cmp.Or(p.Team, theme.Team{Colour: theme.Cream, Ink: theme.Outline}), at.Inset(4)
	f.Put(widgets.Box{Fill: team.Colour, Edge: theme.Outline, Radius: widgets.Round, Line: 2}, at)
	name := widgets.Label{Text: p.Name, Size: 19, Colour: team.Ink}
	if team.Emblem != "" && name.Fits(widgets.Point{X: inner.W - inner.H - 6, Y: inner.H}) {
		f.Put(widgets.Picture{Name: team.Emblem}, inner.CutLeft(inner.H).Moved(2, 0))
	}
	f.Put(name, inner.Centre().Around(inner.W-6, inner.H))
}

// Animal is an avatar's picture.
func Animal(avatar record.Avatar) assets.Picture { return assets.Picture("avatar-" + avatar) }

// Guest is the face of a person who has no animal.
const Guest assets.Picture = "avatar-guest"

// Sides is how a game tells its seats apart.
type Sides interface {
	// Team is a seat's colours. It is zero where players go by their faces.
	Team(game.Seat) theme.Team
	// Side is what the rules call a seat.
	Side(game.Seat) words.Noun
}

// Players lists a game's players, named in a language. A file that names none seats people.
func Players(sides Sides, w words.Language, file *record.Record) []Player {
	players, named := make([]Player, len(file.Setup.SeatNames())), map[string]int{}
	for seat := range players {
		var sitter record.Seat
		if seat < len(file.Seats) {
			sitter = file.Seats[seat]
		}
		players[seat] = identify(sides, w, file.Setup.Kind(), game.Seat(seat), sitter, len(file.Seats) > 0 && !file.Foreign)
		named[players[seat].Name]++
	}
	for seat, player := range players {
		switch {
		case named[player.Name] == 1:
		case player.Team.Emblem == "":
			players[seat].Name += " " + strconv.Itoa(seat+1)
		default:
			players[seat].Name += " " + w.Name(sides.Side(game.Seat(seat)))
		}
	}
	return players
}

// identify takes a person with no animal for a guest, if the seats were chosen at this table.
func identify(sides Sides, w words.Language, kind game.Kind, seat game.Seat, sitter record.Seat, chosen bool) Player {
	player := Player{Seat: sitter, Team: sides.Team(seat)}
	switch avatar := cmp.Or(sitter.Avatar, record.Avatars()[seat]); {
	case !player.Person():
		robot := ladder.At(kind, sitter.Level)
		player.Name, player.Face = robot.Name, robot.Face
	case sitter.Avatar == "" && player.Team.Emblem != "":
		if player.Name, player.Face = cmp.Or(string(sitter.Name), w.Name(sides.Side(seat))), player.Team.Emblem; chosen {
			player.Face = Guest
		}
	case sitter.Avatar == "" && chosen:
		player.Name, player.Face = cmp.Or(string(sitter.Name), w.Say("family.guest")), Guest
	default:
		player.Name, player.Face = NameOf(w, avatar, sitter.Name), Animal(avatar)
	}
	return player
}

// NameOf is what a person is called: by her name, or else by her animal.
func NameOf(w words.Language, avatar record.Avatar, name record.Name) string {
	return cmp.Or(string(name), w.Name(words.Animal(avatar)))
}

// Names fills the {{.Name}} of a message with the players in some seats.
func Names(w words.Language, players []Player, among func(game.Seat) bool) words.Arg {
	var names []string
	for seat, player := range players {
		if among(game.Seat(seat)) {
			names = append(names, player.Name)
		}
	}
	return words.Text("Name", w.And(names))
}

// People lists the seats that people play.
func People(players []Player) (people []game.Seat) {
	for seat, player := range players {
		if player.Person() {
			people = append(people, game.Seat(seat))
		}
	}
	return people
}

// Viewer finds a viewer by its name, among a setup's seats and some viewers that are no seat.
func Viewer(name string, setup game.Setup, others ...record.Viewer) (game.Seat, error) {
	names := slices.Clone(setup.SeatNames())
	for _, other := range others {
		names = append(names, string(other))
	}
	err := game.ParseWord(&name, []byte(name), names...)
	switch record.Viewer(name) {
	case record.Public:
		return game.Nobody, err
	case record.All:
		return game.Referee, err
	}
	return game.Seat(slices.Index(names, name)), err
}

// Nameless is Players for devices that are to learn no names: each goes by its side.
func Nameless(sides Sides, w words.Language, file *record.Record) []Player {
	players := Players(sides, w, &record.Record{Setup: file.Setup})
	for seat, sitter := range file.Seats {
		players[seat].Help, players[seat].Level = sitter.Help, sitter.Level
	}
	return players
}
