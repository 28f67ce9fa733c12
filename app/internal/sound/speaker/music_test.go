package speaker

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/sound"
)

// assertFaded checks that a playback has come to a gain by small steps, from silence.
func assertFaded(t *testing.T, p *fakePlayback, to float64) {
	t.Helper()
	last := 0.0
	for _, gain := range p.gainsSoFar() {
		assert.InDelta(t, last, gain, 0.07)
		last = gain
	}
	assert.InDelta(t, to, last, 1e-9)
}

func TestATuneFadesInAndFollowsItsGainWithoutStartingAgain(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		for _, gain := range []float64{1, 0.2, 0.45} {
			s.Accompany(sound.Lagoon, gain)
			time.Sleep(time.Second)
			require.Len(t, dev.started(), 1)
			assertFaded(t, dev.started()[0], gain)
		}
		assert.Equal(t, sound.Lagoon.Loop(), dev.started()[0].source)
	})
}

func TestOneTuneFadesOutBeforeTheNextComesIn(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Accompany(sound.Stroll, 1)
		time.Sleep(time.Second)
		s.Accompany(sound.March, 1)
		time.Sleep(3 * fadeTick)
		require.Len(t, dev.started(), 1)

		time.Sleep(2 * time.Second)
		require.Len(t, dev.started(), 2)
		assertFaded(t, dev.started()[0], 0)
		assert.False(t, dev.started()[0].IsPlaying())
		assert.Equal(t, sound.March.Loop(), dev.started()[1].source)
	})
}

func TestTheDeviceIsAwakeForAsLongAsThereIsMusic(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		for round := range 2 {
			s.Accompany(sound.Stomp, 1)
			s.Play(sound.Click)
			time.Sleep(10 * idleAfter)
			assert.False(t, dev.isSuspended(), round)
			s.Accompany(0, 1)
			time.Sleep(idleAfter + time.Second)
			assert.True(t, dev.isSuspended(), round)
		}
		for _, p := range dev.started() {
			assert.False(t, p.IsPlaying())
		}
	})
}

func TestCloseStopsTheMusic(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Accompany(sound.Stomp, 1)
		time.Sleep(time.Second)
		s.Close()
		assert.False(t, dev.started()[0].IsPlaying())
	})
}

func TestADeviceThatFailsUnderMusicIsReported(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Accompany(sound.Stomp, 1)
		dev.fail(errors.New("unplugged"))
		time.Sleep(time.Second)
		assert.ErrorIs(t, s.Problem(), errStopped)
	})
}
