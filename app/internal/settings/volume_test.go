package settings

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRelease1sSwitchesMeanWhatTheyDid(t *testing.T) {
	for text, on := range map[string]bool{"effects = false\nnarrator = false": false, "effects = true\nnarrator = true": true, "zoom = 100": true} {
		read, err := Parse([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, []bool{on, on, false}, []bool{read.Effects, read.Narrator, read.Music}, text)
		assert.Equal(t, []float64{1, 1}, []float64{read.EffectsVolume.Gain(), read.NarratorVolume.Gain()}, text)
	}
}

func TestEachKindOfSoundHasItsOwnVolume(t *testing.T) {
	read, err := Parse([]byte("effects_volume = 'medium'\nmusic = true\nmusic_volume = 'Loud'\nnarrator_volume = 'quiet'"))
	require.NoError(t, err)
	assert.True(t, read.Music)
	assert.Equal(t, []Volume{Medium, Loud, Quiet}, []Volume{read.EffectsVolume, read.MusicVolume, read.NarratorVolume})
}

func TestABadVolumeIsExplainedAndCostsOnlyItself(t *testing.T) {
	for line, reason := range map[string]string{
		"music_volume = 'quite'":   `did you mean "quiet"?`,
		"effects_volume = 'off'":   `not one of "quiet", "medium", "loud"`,
		"narrator_volume = 50":     `not one of "quiet", "medium", "loud"`,
		"narrator_volume = ''":     `not one of "quiet", "medium", "loud"`,
		"music = 'loud'":           "true or false",
		"narator_volume = 'quiet'": `"narrator_volume"?`,
	} {
		wanted := Default()
		wanted.Dark = true
		read, err := Parse([]byte("dark = true\n" + line))
		require.ErrorContains(t, err, "settings.toml:2: ", line)
		require.ErrorContains(t, err, reason, line)
		assert.Equal(t, wanted, read, line)
	}
}

func TestTheVolumesAreClearlyApart(t *testing.T) {
	assert.InDelta(t, 7, 20*math.Log10(Loud.Gain()/Medium.Gain()), 0.2)
	assert.InDelta(t, 7, 20*math.Log10(Medium.Gain()/Quiet.Gain()), 0.2)
}
