package speaker

import (
	"errors"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/sound"
)

func TestTheDeviceIsOpenedOnceAndOnlyWhenNeeded(t *testing.T) {
	for name, c := range map[string]struct {
		use   func(*Speaker)
		opens int
	}{
		"unused":      {func(*Speaker) {}, 0},
		"silence":     {func(s *Speaker) { s.Play(sound.Silence) }, 0},
		"after Close": {func(s *Speaker) { s.Close(); s.Play(sound.Click) }, 0},
		"no tune":     {func(s *Speaker) { s.SetGain(0.5); s.Accompany(0, 1) }, 0},
		"a tune":      {func(s *Speaker) { s.Accompany(sound.March, 1) }, 1},
		"Play":        {func(s *Speaker) { s.Play(sound.Click); s.Play(sound.Step) }, 1},
		"Problem":     {func(s *Speaker) { _ = s.Problem() }, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			opens := 0
			s := newSpeaker(func() (device, error) { opens++; return &fakeDevice{}, nil })
			defer s.Close()
			c.use(s)
			synctest.Wait()
			assert.Equal(t, c.opens, opens, name)
		})
	}
}

func TestEffectsReachTheDeviceInOrder(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Play(sound.Click)
		s.Play(sound.Step)
		require.Len(t, dev.started(), 2)
		assert.Equal(t, recordingOf(sound.Click), dev.started()[0].source)
		assert.Equal(t, recordingOf(sound.Step), dev.started()[1].source)
		assert.NoError(t, s.Problem())
	})
}

func TestSamplesGoToBothEars(t *testing.T) {
	pcm, err := io.ReadAll(&stream{source: new(slices.Repeat(recording{0.5}, 3000))})
	require.NoError(t, err)
	assert.Equal(t, slices.Repeat([]byte{0, 0, 0, 0x3f}, 2*3000), pcm)
}

func TestAnEffectIsAsLoudAsWasSetWhenItWasAskedFor(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Play(sound.Click)
		s.SetGain(0.2)
		s.Play(sound.Step)
		assert.Equal(t, []float64{1}, dev.started()[0].gainsSoFar())
		assert.Equal(t, []float64{0.2}, dev.started()[1].gainsSoFar())
	})
}

func TestCopiesOfAnEffectDoNotStartTogether(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		var callers sync.WaitGroup
		for range 50 {
			callers.Go(func() { s.Play(sound.Deal) })
		}
		callers.Wait()
		assert.Len(t, dev.started(), 1)

		time.Sleep(minRepeat)
		s.Play(sound.Deal)
		assert.Len(t, dev.started(), 2)
	})
}

func TestOnlyAFewEffectsSoundAtOnce(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		for range 100 {
			s.Play(sound.Click)
			time.Sleep(minRepeat)
		}
		require.Len(t, dev.started(), maxSounding)

		dev.started()[0].Pause()
		s.Play(sound.Click)
		assert.Len(t, dev.started(), maxSounding+1)
	})
}

func TestTheDeviceSleepsWhenIdleAndWakesToPlay(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		for range 2 {
			s.Play(sound.Click)
			time.Sleep(idleAfter - time.Second)
			s.Play(sound.Step)
			time.Sleep(idleAfter - time.Second)
			assert.False(t, dev.isSuspended())
			time.Sleep(time.Second)
			assert.True(t, dev.isSuspended())
		}
		assert.Len(t, dev.started(), 4)
	})
}

func TestADeviceOpenedOnlyToCheckItSleepsToo(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		require.NoError(t, s.Problem())
		time.Sleep(idleAfter)
		assert.True(t, dev.isSuspended())
	})
}

func TestASlowDeviceHoldsNobodyUpAndPlaysNoBacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dev, ready := &fakeDevice{}, make(chan struct{})
		s := newSpeaker(func() (device, error) { <-ready; return dev, nil })
		defer s.Close()
		for range 10 * queueSize {
			s.Play(sound.Click)
		}
		require.NoError(t, s.Problem(), "not yet known")

		time.Sleep(staleAfter)
		close(ready)
		assert.Empty(t, dev.started())
		s.Play(sound.Click)
		assert.Len(t, dev.started(), 1)
	})
}

func TestAMissingDeviceIsReportedAndCostsNothing(t *testing.T) {
	// There is no Close: the bubble fails the test if a goroutine is left.
	synctest.Test(t, func(t *testing.T) {
		s := newSpeaker(func() (device, error) { return nil, errors.New("snd_pcm_open") })
		s.Play(sound.Click)
		synctest.Wait()
		require.EqualError(t, s.Problem(), "I can't find any speakers or headphones.")
		assert.Zero(t, testing.AllocsPerRun(1000, func() { s.Play(sound.Fanfare) }))
	})
}

func TestADeviceThatFailsLaterIsReportedAndLeftAlone(t *testing.T) {
	for name, next := range map[string]func(*Speaker){
		"at the next effect": func(s *Speaker) { s.Play(sound.Step) },
		"when idle":          func(*Speaker) { time.Sleep(idleAfter) },
	} {
		withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
			s.Play(sound.Click)
			dev.fail(errors.New("unplugged"))
			next(s)
			assert.Len(t, dev.started(), 1, name)
			assert.ErrorIs(t, s.Problem(), errStopped, name)
		})
	}
}

func TestCloseSilencesForGood(t *testing.T) {
	withSpeaker(t, func(t *testing.T, s *Speaker, dev *fakeDevice) {
		s.Play(sound.Click)
		require.Len(t, dev.started(), 1)
		s.Close()
		assert.True(t, dev.isSuspended())
		assert.False(t, dev.started()[0].IsPlaying())

		s.Play(sound.Step)
		assert.Len(t, dev.started(), 1)
	})
}
