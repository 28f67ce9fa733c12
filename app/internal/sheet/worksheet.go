package sheet

import (
	"cmp"
	"fmt"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Worksheet prints questions on the present moment of a game as a viewer may
// know it, and their answers on a sheet apart. For game.Referee the viewer is
// the seat on turn.
//
// Both are made from that view alone, so no answer needs a secret, and not even
// the key spoils a game that is still being played.
func Worksheet(g Game, file *record.Record, played *match.Match, viewer game.Seat, o Options) (sheet, key []byte, err error) {
	if viewer == game.Referee {
		viewer = played.Status().Turn
	}
	if viewer < game.Nobody || int(viewer) >= len(file.Setup.SeatNames()) {
		return nil, nil, fmt.Errorf("this game has no seat %d", viewer+1)
	}
	s := subjectOf(g, file, played, viewer, o)
	if sheet, err = s.print(false); err != nil {
		return nil, nil, err
	}
	key, err = s.print(true)
	return sheet, key, err
}

// Subject is the position that a worksheet is about. It holds all that may be printed, and so no secret.
type Subject struct {
	Options
	Viewer         game.Seat
	View           game.View
	Status         game.Status
	Players        []seating.Player
	game           Game
	title, caption string
}

func subjectOf(g Game, file *record.Record, played *match.Match, viewer game.Seat, o Options) Subject {
	return Subject{
		Options: o, Viewer: viewer, View: played.View(viewer), Status: played.Status(), Players: seating.Players(g, o.Language, file),
		game: g, title: string(file.Title), caption: string(file.Caption),
	}
}

func (s Subject) print(answered bool) ([]byte, error) {
	sort, footnote := words.Key("sheet.worksheet.sort"), s.Say("sheet.worksheet.public")
	if answered {
		sort = "sheet.worksheet.key"
	}
	if s.Viewer != game.Nobody {
		footnote = s.Say("sheet.worksheet.private", s.Side("Side", s.Viewer))
	}
	p := begin(s.game, s.Options, sort, cmp.Or(s.title, s.Say("sheet.worksheet.title")), footnote)
	if answered {
		p.Write(s.Say("sheet.worksheet.answers"), Style{Size: 14, Bold: true, Centred: true}, p.Take(24))
	} else {
		p.nameLine()
	}
	if s.caption != "" {
		p.Paragraph(s.caption, 13)
	}
	places, questions := s.game.DrawPosition(p, s), s.questions()
	for i := range min(len(places), len(questions)) {
		p.question(i+1, questions[i], answered, places[i])
	}
	return p.finish()
}

// Nameplate says who plays a team.
func (s Subject) Nameplate(p *Page, seat game.Seat, at rect) {
	p.Put(widgets.Piece{Team: s.Players[seat].Team}, at.CutLeft(28))
	at.CutLeft(5)
	if s.Players[seat].Name == s.Name(s.game.Side(seat)) { // the file names nobody
		p.WriteName(s.Role(seat), at)
		return
	}
	p.Write(s.Role(seat), Style{Size: 8.5}, at.CutBottom(12))
	p.WriteName(s.Players[seat].Name, at)
}

// Role says what the questions call a seat, and how it stands.
func (s Subject) Role(seat game.Seat) string {
	side := s.Side("Side", seat)
	switch seat {
	case s.Status.Turn:
		return s.Say("sheet.worksheet.to_play", side)
	case s.Status.Winner:
		return s.Say("sheet.worksheet.winner", side)
	}
	return s.Name(s.game.Side(seat))
}

// Side names a player as the questions do: shortly, whatever the family's names.
func (s Subject) Side(placeholder string, seat game.Seat) words.Arg {
	return words.Thing(placeholder, s.game.Side(seat))
}

// Focus is the seat that the questions are about: the one on turn, or else the winner.
func (s Subject) Focus() game.Seat { return max(s.Status.Turn, s.Status.Winner, 0) }
