package sheet

import (
	"cmp"
	"fmt"

	"dinotable/app/internal/look"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/magajaja"
	"dinotable/game/match"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// Worksheet prints questions on the present moment of a game as a viewer may
// know it, and their answers on a sheet apart. For game.Referee the viewer is
// the seat on turn.
//
// Both are made from that view alone, so no answer needs a secret, and not even
// the key spoils a game that is still being played.
func Worksheet(file *record.Record, played *match.Match, viewer game.Seat, o Options) (sheet, key []byte, err error) {
	status := played.Status()
	if viewer == game.Referee {
		viewer = status.Turn
	}
	w := worksheet{
		words: o.Language, kind: file.Setup.Kind(), title: string(file.Title), caption: string(file.Caption),
		players: look.PlayersIn(o.Language, file), status: status, viewer: viewer,
	}
	if viewer < game.Nobody || int(viewer) >= len(w.players) {
		return nil, nil, fmt.Errorf("this game has no seat %d", viewer+1)
	}
	w.position = positionOf(played.View(viewer), o)
	if sheet, err = w.print(o, false); err != nil {
		return nil, nil, err
	}
	key, err = w.print(o, true)
	return sheet, key, err
}

// position is one game's part of a worksheet.
type position interface {
	// draw fills the free page but for the areas that it returns for questions.
	draw(p *page, w worksheet) []rect
	// questions has four or more, the most telling first.
	questions() []question
}

func positionOf(view game.View, o Options) position {
	switch view := view.(type) {
	case quest.View:
		return dig{view, o.Language}
	case triumph.View:
		return triumphBattle(o.Language, view)
	case classic.View:
		return classicBattle(o.Language, view, o.Numbering)
	case magajaja.View:
		return island{view, o.Language}
	}
	panic(fmt.Sprintf("no worksheet is known for %T", view))
}

// worksheet holds all that may be printed, and so no secret.
type worksheet struct {
	words          words.Language
	kind           game.Kind
	title, caption string
	players        []seating.Player
	status         game.Status
	viewer         game.Seat
	position       position
}

func (w worksheet) print(o Options, answered bool) ([]byte, error) {
	sort, footnote := words.Key("sheet.worksheet.sort"), w.words.Say("sheet.worksheet.public")
	if answered {
		sort = "sheet.worksheet.key"
	}
	if w.viewer != game.Nobody {
		footnote = w.words.Say("sheet.worksheet.private", sideArg("Side", w.kind, w.viewer))
	}
	p := begin(w.kind, o, sort, cmp.Or(w.title, w.words.Say("sheet.worksheet.title")), footnote)
	if answered {
		p.write(w.words.Say("sheet.worksheet.answers"), style{size: 14, bold: true, centred: true}, p.take(24))
	} else {
		p.nameLine()
	}
	if w.caption != "" {
		p.paragraph(w.caption, 13)
	}
	places, questions := w.position.draw(p, w), w.position.questions()
	for i := range min(len(places), len(questions)) {
		p.question(i+1, questions[i], answered, places[i])
	}
	return p.finish()
}

// nameplate says who plays a team.
func (w worksheet) nameplate(p *page, seat game.Seat, at rect) {
	p.put(widgets.Piece{Team: w.players[seat].Team}, at.CutLeft(28))
	at.CutLeft(5)
	if w.players[seat].Name == w.words.Name(words.Side(w.kind, seat)) { // the file names nobody
		p.writeName(w.role(seat), at)
		return
	}
	p.write(w.role(seat), style{size: 8.5}, at.CutBottom(12))
	p.writeName(w.players[seat].Name, at)
}

// role says what the questions call a seat, and how it stands.
func (w worksheet) role(seat game.Seat) string {
	side := sideArg("Side", w.kind, seat)
	switch seat {
	case w.status.Turn:
		return w.words.Say("sheet.worksheet.to_play", side)
	case w.status.Winner:
		return w.words.Say("sheet.worksheet.winner", side)
	}
	return w.words.Name(words.Side(w.kind, seat))
}

// focus is the seat that the questions are about: the one on turn, or else the winner.
func focus(status game.Status) game.Seat { return max(status.Turn, status.Winner, 0) }
