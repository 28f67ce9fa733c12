package ui_test

import (
	"regexp"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/widgets"
)

var dial = regexp.MustCompile(`^\d+:\d\d$`)

// dials reads Red's clock and Blue's.
func dials(stage *widgets.Stage) (shown []string) {
	for _, sprite := range stage.Frame().Sprites {
		if label, ok := sprite.Plain().(widgets.Label); ok && dial.MatchString(label.Text) {
			shown = append(shown, label.Text)
		}
	}
	return shown
}

func TestTheClockStandsWheneverTheTableIsCovered(t *testing.T) {
	for name, around := range map[string][2]spots{
		"the rules":    {{"rules"}, {"back", "it is me", "show me"}},
		"the settings": {{"settings"}, {"back", "it is me", "show me"}},
		"a dialog":     {{"give up"}, {"play on", "it is me", "show me"}},
		"home":         {{"home"}, {"continue 1", "it is me", "show me"}},
	} {
		d := open(t, uitest.Staged(game.Classic, `privacy = "curtain"`+"\nrules.clock = 5", "", skirmish))
		d.Wait(time.Hour)
		d.Click("it is me", "show me")
		d.Wait(13*time.Second - uitest.Pause)
		d.Click(around[0]...)
		assert.Equal(t, []float64{290, 300}, uitest.Latest(d.Store).File.TimeLeft, name)
		d.Wait(time.Hour)
		d.Click(around[1]...)
		assert.Equal(t, []string{"4:50", "5:00"}, dials(d.Stage), name)
	}
}

func TestTheClockStandsWhileAMoveIsShownAndForTheComputer(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, `seats = [{}, { level = "easy" }]`+"\nrules.clock = 5", "", "a1=rFl e5=rMa e6=bSe j9=bSe j10=bFl"))
	d.SentenceTakes = 20 * time.Second
	d.Click("e5", "e6")
	d.Settle()
	d.Wait(2 * time.Second)
	d.Click("home")
	require.Len(t, actions(d), 2)
	assert.Equal(t, []float64{300, 300}, uitest.Latest(d.Store).File.TimeLeft)
}

func TestAnotherWindowOrAQuestionStopsTheClockAndHidesTheTable(t *testing.T) {
	for name, interrupt := range map[string]func(*uitest.Driver){
		"another window": func(d *uitest.Driver) { d.Stage.FocusLost() },
		"a question":     func(d *uitest.Driver) { d.Click("give up") },
	} {
		d := open(t, uitest.Staged(game.Classic, `privacy = "open"`+"\nrules.clock = 5", "", skirmish))
		require.NotZero(t, facesOn(d.Stage))
		interrupt(d)
		d.Wait(time.Hour)
		assert.Zero(t, facesOn(d.Stage), name)
		d.Click("play on")
		d.Wait(10 * time.Second)
		assert.Equal(t, []string{"4:53", "5:00"}, dials(d.Stage), name)
	}
}

func TestASeriousGameIsNotReviewedBeforeItsEnd(t *testing.T) {
	for rules, offered := range map[string]bool{"": true, "rules.strict = true": false, "rules.clock = 5": false} {
		d := open(t, uitest.Staged(game.Classic, `privacy = "open"`+"\n"+rules, "", skirmish))
		d.Click("b2", "b3", "home", "saved games")
		d.Wait(0)
		assert.Equal(t, offered, d.Has("review"), rules)
	}
}

func TestBothWindowsShowTheClocksAndDrawOnceASecondAndOnlyWithAClock(t *testing.T) {
	for rules, want := range map[string]int{"rules.clock = 5": 10, "": 0} {
		d := open(t, uitest.Staged(game.Classic, rules, "", skirmish))
		d.Click("settings", "second window", "public view")
		d.Wait(30 * time.Second)
		frames := 0
		for range 200 {
			before := d.Stage.Frame()
			if d.Wait(50 * time.Millisecond); d.Stage.Frame() != before {
				frames++
			}
		}
		assert.Equal(t, want, frames, rules)
		assert.Len(t, dials(d.Stage), min(want, 2))
		assert.Equal(t, dials(d.Stage), dials(d.Desktop.Second))
	}
}

func TestALossOnTimeIsWordedKindlyAndStands(t *testing.T) {
	d := open(t, uitest.Staged(game.Classic, "actions = ['e4-e5']\nrules.clock = 1", "", skirmish))
	d.Wait(time.Minute + 3*time.Second)
	assert.Contains(t, d.Text(), "Red wins! | Blue ran out of time.")
	assert.False(t, d.Has("undo"))
	assert.Equal(t, []game.Action{"e4-e5", "timeout"}, actions(d))
}

func TestATournamentHasNoUndoAndNoHintsToTheEnd(t *testing.T) {
	d := start(t)
	d.Click("classic", "preset Tournament", "play", "ready")
	d.PlayOn(2, d.Click)
	d.Key(fyne.KeyPageUp)
	assert.Len(t, actions(d), 4)
	assert.False(t, d.Has("undo") || d.Has("hint"))
	assert.Empty(t, dials(d.Stage))
	d.Click("give up", "resign")
	require.True(t, d.Has("rematch"))
	assert.False(t, d.Has("undo"))
}

func TestTheComputerAnswersAnOfferOfADrawAloud(t *testing.T) {
	d := start(t)
	d.Click("classic", "play", "ready")
	for range 5 {
		d.Click("give up", "offer draw")
		d.Wait(0)
		assert.Contains(t, d.Text(), "Thanks for asking!")
		assert.Contains(t, d.Heard[len(d.Heard)-1], "Thanks for asking!")
		d.Click("ok")
	}

	d = open(t, uitest.Staged(game.Classic, `seats = [{}, { level = "easy" }]`, "", "a1=rFl a4=rMa b4=rGe e4=rCo f4=rCo i4=rMj j9=bSc j10=bFl"))
	d.Click("give up", "offer draw")
	d.Wait(0)
	assert.Contains(t, d.Text(), "It's a draw!")
	assert.Contains(t, d.Heard[len(d.Heard)-1], "You both said yes")
}

func TestAPersonsNoToADrawIsShownAndSpoken(t *testing.T) {
	for _, privacy := range []string{"peek", "curtain"} {
		d := open(t, uitest.Staged(game.Classic, "privacy = '"+privacy+"'", "", skirmish))
		inTurn(d, "give up", "offer draw", "play on")
		assert.Contains(t, d.Text(), "Blue wants to keep playing.")
		assert.Contains(t, d.Heard, "Blue wants to keep playing.")
	}
}
