package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/theme"
	"dinotable/widgets"
)

// plain is the least that a game must bring. It borrows the rules of one that seats three.
type plain struct{}

func (plain) Kind() game.Kind                         { return game.Magajaja }
func (plain) Team(game.Seat) theme.Team               { return theme.Team{} }
func (plain) Side(seat game.Seat) words.Noun          { return words.Animal(record.Avatars()[seat]) }
func (plain) Mascots() (left, right assets.Picture)   { return "crown", "trophy" }
func (plain) Chart() func(*sheet.Page, game.Setup)    { return nil }
func (plain) Grid() func(*sheet.Page, []sheet.Supply) { return nil }

func (plain) Topics(words.Language, game.Setup, settings.Numbering) []guide.Topic {
	return []guide.Topic{{Title: "Turns", Passages: []guide.Passage{{Text: "Take turns."}}}}
}

func (plain) Kit(game.Setup, sheet.Options) sheet.Kit {
	return sheet.Kit{Laying: "sheet.rules.lay_island"}
}

func (plain) Cutouts(game.Setup, sheet.Options) sheet.Parts { return sheet.Parts{} }

func (plain) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	for seat, at := range p.Take(34).Cells(len(s.Players), 1, 6) {
		p.WriteName(s.Role(game.Seat(seat)), at)
	}
	return p.Free.Cells(1, 2, 6)
}

func (plain) Questions(s sheet.Subject) []sheet.Question {
	return []sheet.Question{{}, {Ask: "Which seats play?", Answer: sheet.AllOf(s.Language, []int{1, 2, 3})}}
}

func TestAGameOfThreeSeatsAndNoArmyGetsItsRulesAndAWorksheet(t *testing.T) {
	file := fileOf(t, game.Magajaja, "players=3")
	rules, err := sheet.Rules(plain{}, file.Setup, sheet.Options{})
	require.NoError(t, err)
	assert.Contains(t, textOf(t, rules), "Take turns.")

	played, err := file.Replay()
	require.NoError(t, err)
	_, key, err := sheet.Worksheet(plain{}, file, played, 2, sheet.Options{})
	require.NoError(t, err)
	assert.Contains(t, textOf(t, key), words.English.Name(plain{}.Side(2)))
	assert.Contains(t, textOf(t, key), "1 Which seats play? 1, 2 and 3")
}

func (plain) DrawPuzzle(_ *sheet.Page, _ sheet.Subject, at widgets.Rect) widgets.Rect { return at }
