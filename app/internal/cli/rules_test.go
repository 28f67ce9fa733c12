package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/games"
)

func TestPrintedRulesReadBack(t *testing.T) {
	for _, kind := range games.All().Kinds() {
		printed := output(t, "rules", string(kind))
		assert.Equal(t, printed, output(t, "rules", string(kind), "--file", save(t, printed)))
	}
}

func TestAFilesRulesArePrintedWithTheDefaultsFilledIn(t *testing.T) {
	printed := output(t, "rules", "classic", "--file", save(t, "game = 'classic'\n[rules]\narmy = { sc = 3, Fl = 1 }"))
	assert.Contains(t, printed, "\narmy = { Sc = 3, Fl = 1 }")
	assert.Contains(t, printed, "\ntwo_squares = 3")
	assert.Equal(t, printed, output(t, "rules", "classic", "--file", save(t, printed)))
}

func TestRulesOfAnotherGameOrUnplayableOnesAreRefused(t *testing.T) {
	assert.Contains(t, complaint(t, "rules", "quest", "--file", save(t, "game = 'classic'")), "for classic, not quest")
	assert.Contains(t, complaint(t, "rules", "magajaja", "--file", save(t, "game = 'magajaja'\n[rules]\ngoal = 99")), ":3: rules.goal")
}
