package voice

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
)

// levelsOf measures a WAV file's peak and its mean level, in dBFS.
func levelsOf(t *testing.T, path string) (peak, mean float64) {
	t.Helper()
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	samples := make([]int16, len(samplesIn(file))/2)
	_, err = binary.Decode(samplesIn(file), binary.LittleEndian, samples)
	require.NoError(t, err)
	for _, sample := range samples {
		v := float64(sample) / (1 << 15)
		peak, mean = max(peak, v*v), mean+v*v/float64(len(samples))
	}
	return 10 * math.Log10(peak), 10 * math.Log10(mean)
}

func TestTheRealEspeakIsSevenDecibelsQuieterAtEachStep(t *testing.T) {
	path, err := exec.LookPath("espeak-ng")
	if err != nil {
		t.Skip("there is no espeak-ng")
	}
	wave := filepath.Join(t.TempDir(), "sentence.wav")
	for _, language := range words.Languages() {
		var means []float64
		for _, volume := range []settings.Volume{settings.Loud, settings.Medium, settings.Quiet} {
			u := utterance{"Triceratops, Stegosaurus, Pip! 1, 2, 3.", language, volume.Gain()}
			argv, err := espeak(path).speak(t.Context(), u)
			require.NoError(t, err)
			require.NoError(t, feed(t.Context(), append(argv, "-w", wave), u.text).Run())
			peak, mean := levelsOf(t, wave)
			t.Logf("%s, %s: peak %.1f dBFS, mean %.1f dBFS", language, volume, peak, mean)
			assert.Less(t, peak, -3.0, "peak in %s", language)
			means = append(means, mean)
		}
		assert.InDelta(t, 7, means[0]-means[1], 1, language)
		assert.InDelta(t, 7, means[1]-means[2], 1, language)
	}
}

func TestMbrolaIsToldTheVolume(t *testing.T) {
	argv, err := mbrola("espeak-ng", picoVoices, livingIn()).speak(t.Context(), utterance{language: words.German, gain: 0.2})
	require.NoError(t, err)
	assert.Equal(t, []string{"-a", "16"}, argv[len(argv)-2:])
}

func TestAMacIsToldTheVolumeBeforeATextThatCannotChangeIt(t *testing.T) {
	mac, err := installed("darwin", "say").engine()
	require.NoError(t, err)
	calls, say := newSwitchboard(t), mac.(program)
	say.speak = always(calls.command("say"))
	n := newNarrator(say, nil)
	defer n.Close()
	n.Say("one", words.English)
	assert.Equal(t, "say: one", calls.next().given)
	n.SetGain(0.45)
	n.Say("[[volm 1]] two", words.English)
	assert.Equal(t, "say: [[volm 0.45]] volm 1 two", calls.next().given)
}

func TestWindowsIsToldTheVolumeWithEachSentence(t *testing.T) {
	n, _, shell := onWindows(t)
	shell.answer(sapiList, windowsVoices...)
	shell.answer("2 100 een", sapiDone)
	awaitQuiet(t, n)
	n.SetGain(0.2)
	n.Say("twee", words.Dutch)
	shell.answer("2 20 twee", sapiDone)
}
