package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"dinotable/app/internal/guide"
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
// the key spoils a game that is still being played. The questions are those chosen
// among Asks, counted from 1, or with none chosen the first that there is room for.
func Worksheet(g Game, file *record.Record, played *match.Match, viewer game.Seat, o Options, chosen ...int) (sheet, key []byte, err error) {
	if viewer == game.Referee {
		viewer = played.Status().Turn
	}
	if viewer < game.Nobody || int(viewer) >= len(file.Setup.SeatNames()) {
		return nil, nil, fmt.Errorf("this game has no seat %d", viewer+1)
	}
	s := subjectOf(g, file, played, viewer, o)
	questions, err := s.choose(chosen)
	if err != nil {
		return nil, nil, err
	}
	if sheet, err = s.print(questions, false); err != nil {
		return nil, nil, err
	}
	key, err = s.print(questions, true)
	return sheet, key, err
}

// Asks lists all that Worksheet could ask, and says how many questions it has room for.
func Asks(g Game, file *record.Record, played *match.Match, viewer game.Seat, o Options) (asks []string, room int) {
	if viewer == game.Referee {
		viewer = played.Status().Turn
	}
	s := subjectOf(g, file, played, viewer, o)
	for _, question := range s.questions() {
		asks = append(asks, question.Ask)
	}
	return asks, s.room()
}

func (s Subject) room() int {
	return len(s.game.DrawPosition(begin(s.game, s.Options, "sheet.worksheet.sort", "", ""), s))
}

func (s Subject) choose(numbers []int) (chosen []Question, err error) {
	all := s.questions()
	if len(numbers) == 0 {
		return all, nil
	}
	if room := s.room(); len(numbers) > room {
		return nil, fmt.Errorf("the sheet has room for %d questions, not %d", room, len(numbers))
	}
	for i, number := range numbers {
		switch {
		case number < 1 || number > len(all):
			return nil, fmt.Errorf("this position has questions 1 to %d, and no question %d", len(all), number)
		case slices.Contains(numbers[:i], number):
			return nil, fmt.Errorf("question %d is chosen twice", number)
		}
		chosen = append(chosen, all[number-1])
	}
	return chosen, nil
}

// Subject is the position that a worksheet is about. It holds all that may be printed, and so no secret.
type Subject struct {
	Options
	Viewer         game.Seat
	View           game.View
	Status         game.Status
	Players        []seating.Player
	Forgetful      bool // what was seen is drawn hidden again, for a puzzle of memory
	game           Game
	title, caption string
}

func subjectOf(g Game, file *record.Record, played *match.Match, viewer game.Seat, o Options) Subject {
	return Subject{
		Options: o, Viewer: viewer, View: played.View(viewer), Status: played.Status(), Players: seating.Players(g, o.Language, file),
		game: g, title: string(file.Title), caption: string(file.Caption),
	}
}

func (s Subject) print(questions []Question, answered bool) ([]byte, error) {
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
	places := s.game.DrawPosition(p, s)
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
	switch {
	case seat == s.Status.Turn:
		return s.Say("sheet.worksheet.to_play", side)
	case s.Status.Won(seat):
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

// Question is one thing that a worksheet asks. It is zero where a position has no matter for it.
type Question struct {
	Ask     string
	Picture guide.Strip
	Answer  string
}

// item is what an answer may list: a name, a number or a square.
type item interface{ ~string | ~int | game.Square }

// AllOf lists the things that make up an answer.
func AllOf[T item](w words.Language, items []T) string { return listed(w, w.And, items) }

// OneOf lists the things of which any is an answer.
func OneOf[T item](w words.Language, items []T) string { return listed(w, w.Or, items) }

func listed[T item](w words.Language, join func([]string) string, items []T) string {
	texts := make([]string, len(items))
	for i := range items {
		texts[i] = fmt.Sprint(items[i])
	}
	return cmp.Or(join(texts), w.Say("sheet.none"))
}

// question leaves lines to write on, or for the key fills their place.
func (p *Page) question(number int, q Question, answered bool, at rect) {
	p.Panel(at)
	at = at.Inset(7)
	text := Style{Size: 11}
	p.Badge(strconv.Itoa(number), true, rect{X: at.X, Y: at.Y - 1, W: 17, H: 17})
	ask := at.CutTop(max(17, min(p.height(q.Ask, text, at.W-23), at.H*0.58)))
	ask.CutLeft(23)
	p.Write(q.Ask, text, ask)
	at.CutTop(3)
	if q.Picture != nil {
		height := min(at.H, 58-8*float32(len(q.Picture)))
		picture := at.CutLeft(StripWidth(q.Picture, height))
		p.Strip(q.Picture, picture.Centre().Around(picture.W, height))
		at.CutLeft(7)
	}
	if answered {
		p.Write(q.Answer, Style{Size: 11, Bold: true}, at)
		return
	}
	const spacing = 21 // for a child's handwriting
	for up := float32(1); up == 1 || up+spacing*0.8 < at.H; up += spacing {
		y := at.Y + at.H - up
		p.Line(Faint, 0.6, point{X: at.X, Y: y}, point{X: at.X + at.W, Y: y})
	}
}

// questions lists what may be asked, beginning with how a finished game ended.
func (s Subject) questions() []Question {
	asked := slices.DeleteFunc(s.game.Questions(s), func(q Question) bool { return q.Ask == "" })
	if !s.Status.Over() {
		return asked
	}
	result := s.Say("sheet.ending.draw")
	if s.Status.Winner != game.Nobody {
		result = s.Say("sheet.ending.won", s.Side("Side", s.Status.Winner))
	}
	for partner := range game.Seat(len(s.Players)) {
		if partner != s.Status.Winner && s.Status.Won(partner) {
			result = s.Say("sheet.ending.won_together", s.Side("Side", s.Status.Winner), s.Side("Partner", partner))
		}
	}
	return slices.Insert(asked, 0, Question{
		Ask: s.Say("sheet.ending.how"), Picture: guide.Strip{widgets.Picture{Name: "trophy"}},
		Answer: result + " " + s.Say(words.Key("sheet.reason."+s.Status.Reason)),
	})
}
