package host_test

import (
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/host"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/classic"
	"dinotable/game/deal"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

// disk is a save that keeps its latest bytes.
type disk struct {
	data   []byte
	fault  error
	closed bool
}

func (d *disk) Write(file *record.Record) error {
	if d.fault == nil {
		d.data = file.Marshal()
	}
	return d.fault
}

func (d *disk) Close() { d.closed = true }

// careful needs consent for all but the plain steps of classic.
type careful struct{}

func (careful) Strict(setup game.Setup) bool {
	own, ok := setup.(*classic.Setup)
	return ok && own.Rules.Strict
}

func (careful) TimeLimit(setup game.Setup) (each, free time.Duration, timeUp game.Action) {
	if own, ok := setup.(*classic.Setup); ok {
		each = time.Duration(own.Rules.Clock) * time.Minute
	}
	return each, 3 * time.Second, classic.TimeOut
}

func (careful) OffersDraw(action game.Action) bool { return action == classic.AgreeDraw }

func (careful) Reveals(event game.Event) bool {
	_, step := event.(classic.Moved)
	return !step
}

// hosted is a host whose background work waits in a queue.
type hosted struct {
	*host.Host
	people []game.Seat // who all sit at one screen
	disks  []*disk
	queue  []func()
	time   watch
}

func start(t *testing.T, setup game.Setup, levels ...bot.Level) *hosted {
	t.Helper()
	file := &record.Record{Setup: deal.Armies(setup, 7), Seed: 7}
	for _, level := range levels {
		file.Seats = append(file.Seats, record.Seat{Level: level})
	}
	return open(t, file)
}

func open(t *testing.T, file *record.Record) *hosted {
	t.Helper()
	played, err := file.Replay()
	require.NoError(t, err)
	h := &hosted{}
	for seat := range file.Setup.SeatNames() {
		if len(file.Seats) == 0 || file.Seats[seat].Level == "" {
			h.people = append(h.people, game.Seat(seat))
		}
	}
	newSave := func() host.Save {
		h.disks = append(h.disks, &disk{})
		return h.disks[len(h.disks)-1]
	}
	h.Host = host.New(file, played, host.Config{
		Game: careful{}, Time: &h.time, Save: newSave(), NewSave: newSave, Thinking: bot.Budget{Nodes: 200},
		Background: func(work, then func()) { h.queue = append(h.queue, work, then) },
	})
	return h
}

func (h *hosted) catchUp() {
	for ; len(h.queue) > 0; h.queue = h.queue[1:] {
		h.queue[0]()
	}
}

// choice is what the easy computer would do with the knowledge of the seat on turn.
func (h *hosted) choice(t *testing.T) game.Action {
	return bot.Easy.Choose(t.Context(), h.Listener(h.Status().Turn).Knowledge(), game.Seed(h.Played()), bot.Budget{})
}

func (h *hosted) play(t *testing.T, actions int) {
	t.Helper()
	for range actions {
		require.NoError(t, h.Submit(h.Status().Turn, h.Stamp(), h.choice(t)))
	}
}

func (h *hosted) saved(t *testing.T, disk int) *record.Record {
	t.Helper()
	file, err := record.Parse("saved", h.disks[disk].data)
	require.NoError(t, err)
	return file
}

// asked notes each seat that is put a question.
func (h *hosted) asked(question host.Cause, seats int) *[]game.Seat {
	var asked []game.Seat
	for seat := game.Referee; int(seat) < seats; seat++ {
		h.Listener(seat).Hear(func(cause host.Cause, to host.Report) {
			if cause == question {
				asked = append(asked, to.Viewer)
			}
		})
	}
	return &asked
}

func threeSeats() game.Setup {
	setup := &magajaja.Setup{Rules: magajaja.DefaultRules()}
	setup.Rules.Players = 3
	return setup
}

func TestNeitherTheHostNorThisTestLinksFyne(t *testing.T) {
	linked, err := exec.Command("go", "list", "-deps", "-test", ".").Output()
	require.NoError(t, err)
	assert.Contains(t, strings.Fields(string(linked)), "dinotable/game/match")
	assert.NotContains(t, string(linked), "fyne.io")
}

func TestAWholeGameOfEachKindIsPlayedSavedAndToldToEachViewer(t *testing.T) {
	for _, kind := range game.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			h := start(t, record.NewSetup(kind), "", bot.Easy)
			told := map[game.Seat][]host.Report{}
			for _, viewer := range []game.Seat{game.Nobody, 0, 1} {
				h.Listener(viewer).Hear(func(_ host.Cause, now host.Report) { told[viewer] = append(told[viewer], now) })
			}
			for !h.Status().Over() {
				if h.Status().Turn == 0 {
					h.play(t, 1)
				}
				h.Computers.Proceed(func(move func() error) { require.NoError(t, move()) })
				h.catchUp()
			}
			truth, err := h.saved(t, 0).Replay()
			require.NoError(t, err)
			assert.Equal(t, h.Status(), truth.Status())
			require.Len(t, told, 3)
			for viewer, reports := range told {
				require.Len(t, reports, truth.Played())
				for i, report := range reports {
					require.Equal(t, truth.ViewAt(i+1, viewer), report.View)
					require.Equal(t, truth.EventsAt(i+1, viewer), report.Events)
				}
			}
		})
	}
}

func TestTheDoorTurnsAwayOtherSeatsStaleTurnsAndIllegalActions(t *testing.T) {
	h := start(t, threeSeats())
	action, before := h.choice(t), h.Stamp()
	for _, seat := range []game.Seat{1, 2, 3, game.Nobody, game.Referee} {
		require.ErrorIs(t, h.Submit(seat, before, action), host.ErrNotYourTurn)
	}
	require.ErrorAs(t, h.Submit(0, before, "jump"), new(*game.Refusal))
	assert.Equal(t, before, h.Stamp())
	assert.Nil(t, h.disks[0].data)

	require.NoError(t, h.Submit(0, before, action))
	require.ErrorIs(t, h.Submit(0, before, action), host.ErrStale, "sent twice")
	h.Seek(0)
	require.ErrorIs(t, h.Submit(0, before, action), host.ErrStale, "the same position, after an undo")
}

func TestAGameThatIsOverSaysSoToAnySeat(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic))
	require.NoError(t, h.Submit(0, h.Stamp(), classic.Resign))
	assert.EqualError(t, h.Submit(1, h.Stamp(), classic.Resign), "The game is over.")
}

func TestAChangeIsSavedBeforeItIsTold(t *testing.T) {
	h, saved := start(t, threeSeats()), 0
	stop := h.Listener(game.Nobody).Hear(func(host.Cause, host.Report) { saved = len(h.saved(t, 0).Actions) })
	h.play(t, 2)
	stop()
	h.play(t, 1)
	assert.Equal(t, 2, saved)
}

func TestListenersHearInOrderWhenOneActsAtOnce(t *testing.T) {
	h := start(t, threeSeats())
	h.Listener(1).Hear(func(_ host.Cause, now host.Report) {
		if now.Played < 3 {
			h.play(t, 1)
		}
	})
	var heard []int
	h.Listener(2).Hear(func(_ host.Cause, now host.Report) { heard = append(heard, now.Played) })
	h.play(t, 1)
	assert.Equal(t, []int{1, 2, 3}, heard)
}

func TestAComputerMovesOnlyWhenLetAndNeverLate(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic), "", bot.Easy)
	h.play(t, 1)
	assert.Empty(t, h.queue)

	var move func() error
	keep := func(chosen func() error) { move = chosen }
	h.Computers.Proceed(keep)
	h.Computers.Hold()
	h.catchUp()
	assert.Nil(t, move)

	h.Computers.Proceed(keep)
	h.catchUp()
	h.Undo(h.people)()
	h.Redo(h.people)()
	require.ErrorIs(t, move(), host.ErrStale)
	assert.Equal(t, 1, h.Played())
}

func TestUndoGoesBackPastComputersAndAsksNoLonePerson(t *testing.T) {
	h := start(t, threeSeats(), "", bot.Easy, bot.Easy)
	assert.Nil(t, h.Undo(h.people))
	for h.Status().Turns < 3 {
		h.play(t, 1)
	}
	h.Undo(h.people)()
	assert.Equal(t, game.Seat(0), h.Status().Turn)
	assert.Zero(t, h.Status().Turns)
}

func TestTakingBackASecretNeedsEachOfThreePeople(t *testing.T) {
	h := start(t, threeSeats())
	asked := h.asked(host.UndoAsked, 3)
	h.play(t, 1)
	answer := func(seat game.Seat, agreed bool) error { return h.Listener(seat).Answer(h.Stamp(), agreed) }

	h.Undo(h.people)()
	require.ErrorIs(t, answer(1, true), host.ErrNotYourTurn)
	require.NoError(t, errors.Join(answer(0, true), answer(1, false)))
	require.ErrorIs(t, answer(2, true), host.ErrStale)
	assert.Equal(t, 1, h.Played())

	h.Undo(h.people)()
	require.NoError(t, errors.Join(answer(0, true), answer(1, true), answer(2, true)))
	assert.Zero(t, h.Played())
	assert.Equal(t, []game.Seat{0, 1, 0, 1, 2}, *asked)
	assert.Len(t, h.saved(t, 0).Undone, 1)
}

func TestAQuietStepIsTakenBackAtOnceUnlessTheGameIsUnveiled(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic))
	for seat := range game.Seat(2) {
		moves := h.Listener(seat).Now().View.(classic.View).Moves
		step := moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.From.Distance(m.To) == 1 })]
		require.NoError(t, h.Submit(seat, h.Stamp(), step.Action()))
	}
	h.Undo(h.people)()
	assert.Equal(t, 1, h.Played())
	assert.Equal(t, 1, h.Unveil().Len())
	assert.Nil(t, h.Undo(h.people))
}

func TestADrawIsPlayedOnlyIfTheOtherPersonAgreesInTime(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic))
	asked := h.asked(host.DrawOffered, 2)
	require.NoError(t, h.Submit(0, h.Stamp(), " Draw"))
	h.play(t, 1)
	require.ErrorIs(t, h.Listener(1).Answer(h.Stamp(), true), host.ErrStale)

	require.NoError(t, h.Submit(1, h.Stamp(), classic.AgreeDraw))
	require.ErrorIs(t, h.Listener(1).Answer(h.Stamp(), true), host.ErrNotYourTurn)
	require.NoError(t, h.Listener(0).Answer(h.Stamp(), true))
	assert.Equal(t, classic.ReasonAgreed, h.Status().Reason)
	assert.Equal(t, []game.Seat{1, 0}, *asked)
}

func TestAComputerDeclinesADraw(t *testing.T) {
	h := start(t, record.NewSetup(game.Classic), "", bot.Easy)
	require.NoError(t, h.Submit(0, h.Stamp(), classic.AgreeDraw))
	h.catchUp()
	require.ErrorIs(t, h.Listener(1).Answer(h.Stamp(), true), host.ErrStale)
	assert.False(t, h.Status().Over())
}

func TestPlayGoesOnWhileSavingFailsAndTheSaveCatchesUp(t *testing.T) {
	h, full := start(t, threeSeats()), errors.New("the disk is full")
	h.disks[0].fault = full
	h.play(t, 2)
	assert.False(t, h.Saving.Again())
	require.ErrorIs(t, h.Saving.Fault, full)

	h.disks[0].fault = nil
	h.Saving.Close()
	assert.Len(t, h.saved(t, 0).Actions, 2)
	assert.True(t, h.disks[0].closed)
}

func TestALongUndoneGameKeepsItsSave(t *testing.T) {
	h := start(t, threeSeats())
	h.play(t, 8)
	h.Seek(0)
	h.play(t, 9)
	require.Len(t, h.disks, 1)

	h.Seek(0)
	h.play(t, 1)
	assert.Len(t, h.saved(t, 0).Undone, 9)
	assert.True(t, h.disks[0].closed)
	assert.Len(t, h.saved(t, 1).Actions, 1)
}
