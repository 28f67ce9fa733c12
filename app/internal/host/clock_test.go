package host_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
)

// watch is a source of time with room for the one call that a host waits for.
type watch struct {
	now, due time.Duration
	then     func()
	ticks    int
}

func (w *watch) Now() time.Duration { return w.now }

func (w *watch) After(wait time.Duration, then func()) (cancel func()) {
	w.due, w.then = w.now+wait, then
	return func() { w.then = nil }
}

func (w *watch) pass(span time.Duration) {
	end := w.now + span
	for w.then != nil && w.due <= end {
		w.now = max(w.now, w.due)
		w.ticks++
		w.then()
	}
	w.now = end
}

func under(change func(*classic.Rules)) game.Setup {
	setup := &classic.Setup{Rules: classic.DefaultRules()}
	change(&setup.Rules)
	return setup
}

func oneMinute() game.Setup { return under(func(rules *classic.Rules) { rules.Clock = 1 }) }

func (h *hosted) think(seconds float64) {
	h.Clock.Run()
	h.time.pass(time.Duration(seconds * float64(time.Second)))
}

func (h *hosted) secondsLeft() (seconds []float64) {
	for _, left := range h.Listener(game.Nobody).Now().TimeLeft {
		seconds = append(seconds, left.Seconds())
	}
	return seconds
}

func TestOnlyTheTimeOfThePersonOnTurnRunsAndOnlyWhileItIsLet(t *testing.T) {
	h := start(t, oneMinute())
	h.think(13.5)
	assert.Equal(t, 10, h.time.ticks)
	h.play(t, 1)
	h.time.pass(time.Hour) // the move stopped the clock
	h.think(2)
	h.Clock.Pause()
	h.time.pass(time.Hour)
	assert.Equal(t, []float64{49.5, 60}, h.secondsLeft())
	h.think(5.25) // a pause does not renew the free seconds
	h.Clock.Pause()
	assert.Equal(t, []float64{49.5, 55.75}, h.secondsLeft())
	assert.Equal(t, h.secondsLeft(), open(t, h.saved(t, 0)).secondsLeft())
}

func TestNothingTicksForAComputerOrWithNoClock(t *testing.T) {
	for _, h := range []*hosted{start(t, oneMinute(), bot.Easy, ""), start(t, under(func(*classic.Rules) {}))} {
		h.think(100)
		assert.Zero(t, h.time.ticks)
		assert.False(t, h.Status().Over())
	}
}

func TestALongThinkIsSavedAsItGoes(t *testing.T) {
	h := start(t, oneMinute())
	h.Saving.Now()
	h.think(3)
	for thought := 1.0; thought < 60; thought++ {
		h.think(1)
		require.InDelta(t, 60-thought, h.saved(t, 0).TimeLeft[0], 2)
	}
}

func TestUndoNeedsConsentGivesNoTimeBackAndLosesNobodyTheGame(t *testing.T) {
	h := start(t, oneMinute())
	h.think(62)
	moves := h.Listener(classic.Red).Now().View.(classic.View).Moves
	step := moves[slices.IndexFunc(moves, func(move game.Move) bool { return move.From.Distance(move.To) == 1 })]
	require.NoError(t, h.Submit(classic.Red, h.Stamp(), step.Action()))
	h.Undo(h.people)()
	require.Equal(t, 1, h.Played())
	for _, seat := range []game.Seat{classic.Red, classic.Blue} {
		require.NoError(t, h.Listener(seat).Answer(h.Stamp(), true))
	}
	h.think(2.5)
	h.Clock.Pause()
	assert.Zero(t, h.Played())
	assert.Equal(t, []float64{1, 60}, h.secondsLeft())

	resumed := open(t, h.saved(t, 0))
	resumed.think(2.5)
	assert.False(t, resumed.Status().Over(), "a resumed turn has its free seconds too")
}

func TestALossOnTimeIsSavedAndStands(t *testing.T) {
	h := start(t, oneMinute())
	h.play(t, 1)
	h.think(62.9)
	require.False(t, h.Status().Over())
	h.think(1)
	assert.Equal(t, game.Status{Turn: game.Nobody, Turns: 1, Winner: classic.Red, Reason: classic.ReasonOutOfTime}, h.Status())
	assert.Equal(t, h.Status(), open(t, h.saved(t, 0)).Status())
	assert.Nil(t, h.Undo(h.people))
}

func TestAMachineThatSleptLosesNobodyTheGame(t *testing.T) {
	h := start(t, oneMinute())
	h.Clock.Run()
	h.time.now += time.Hour
	h.time.pass(0)
	assert.Equal(t, []float64{58, 60}, h.secondsLeft())
}

func TestAFileGivesNoMoreTimeThanItsRules(t *testing.T) {
	h := start(t, oneMinute())
	h.Saving.Now()
	file := h.saved(t, 0)
	file.TimeLeft = []float64{1e300, 7}
	assert.Equal(t, []float64{60, 7}, open(t, file).secondsLeft())
}

func TestAStrictHostGivesNoUndoNoRedoAndNoHint(t *testing.T) {
	h := start(t, under(func(rules *classic.Rules) { rules.Strict = true }))
	h.play(t, 2)
	h.Seek(1)
	assert.Nil(t, h.Undo(h.people))
	assert.Nil(t, h.Redo(h.people))
	h.Listener(h.Status().Turn).Advise(func(bot.Advice) { t.Error("a hint was given") })
	h.catchUp()
}

func TestTheComputerWeighsADrawInTheBackgroundAndEverybodyHearsANo(t *testing.T) {
	h := start(t, under(func(*classic.Rules) {}), "", bot.Hard)
	told := h.asked(host.DrawDeclined, 2)
	require.NoError(t, h.Submit(classic.Red, h.Stamp(), classic.AgreeDraw))
	assert.Empty(t, *told)
	h.catchUp()
	assert.Equal(t, []game.Seat{game.Referee, game.Nobody, classic.Red, classic.Blue}, *told)
	assert.Equal(t, classic.Blue, h.Decliner())

	*told = nil
	require.NoError(t, h.Submit(classic.Red, h.Stamp(), classic.AgreeDraw))
	h.play(t, 1) // which withdraws the offer
	h.catchUp()
	assert.Empty(t, *told)
}
