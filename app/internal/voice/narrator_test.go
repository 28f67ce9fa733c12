package voice

import (
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

func TestTextReachesTheProgramOnStdinAlone(t *testing.T) {
	calls := newSwitchboard(t)
	n := calls.narrator()
	assert.False(t, n.Speaking())

	n.Say(`-w x $(date) 'Zoë' "rex" [[volm 0]]`, words.English)
	assert.True(t, n.Speaking())
	p := calls.next()
	assert.Equal(t, `speak: -w x $(date) 'Zoë' "rex" volm 0`, p.given)

	p.end("well")
	awaitQuiet(t, n)
	assert.False(t, n.Speaking())
	assert.NoError(t, n.Problem())
}

func TestSayInterruptsWhatIsBeingSaid(t *testing.T) {
	calls := newSwitchboard(t)
	n := calls.narrator()
	n.Say("one", words.English)
	first := calls.next()
	n.Say("two", words.English)
	first.requireKilled()
	assert.Equal(t, "speak: two", calls.next().given)
	assert.True(t, n.Speaking())
	assert.NoError(t, n.Problem(), "being interrupted is not a failure")
}

func TestEveryWayOfStoppingKillsTheProgram(t *testing.T) {
	for name, stop := range map[string]func(*Narrator){
		"Stop":              (*Narrator).Stop,
		"saying nothing":    func(n *Narrator) { n.Say(" ", words.English) },
		"Close is for good": func(n *Narrator) { n.Close(); n.Say("more", words.English) },
	} {
		t.Run(name, func(t *testing.T) {
			calls := newSwitchboard(t)
			n := calls.narrator()
			n.Say("one", words.English)
			p := calls.next()
			stop(n)
			assert.False(t, n.Speaking())
			p.requireKilled()
		})
	}
}

func TestABurstEndsOnItsLastText(t *testing.T) {
	calls := newSwitchboard(t)
	n := calls.narrator()
	var callers sync.WaitGroup
	for range 50 {
		callers.Go(func() { n.Say("early", words.English) })
	}
	callers.Wait()
	n.Say("last", words.English)

	for p := calls.next(); p.given != "speak: last"; p = calls.next() {
		p.requireKilled()
	}
	assert.True(t, n.Speaking())
	assert.NoError(t, n.Problem())
}

func TestAFailureIsReportedUntilSomethingIsSpoken(t *testing.T) {
	calls := newSwitchboard(t)
	n := calls.narrator()
	for _, c := range []struct {
		ending string
		want   error
	}{{"crash", errFailed}, {"crash", errFailed}, {"well", nil}, {"complain", errFailed}} {
		n.Say("hello", words.English)
		calls.next().end(c.ending)
		awaitQuiet(t, n)
		assert.Equal(t, c.want, n.Problem(), c.ending)
		assert.False(t, n.Speaking())
	}
}

func TestAProgramThatCannotStartIsReported(t *testing.T) {
	n := newNarrator(program{speak: always([]string{filepath.Join(t.TempDir(), "gone")})}, nil)
	n.Say("hello", words.English)
	awaitQuiet(t, n)
	assert.ErrorIs(t, n.Problem(), errFailed)
}

func TestWithNoProgramTheNarratorKeepsQuiet(t *testing.T) {
	n := newNarrator(installed("linux").engine())
	n.Say("hello", words.English)
	assert.False(t, n.Speaking())
	n.Stop()
	n.Close()
	assert.ErrorIs(t, n.Problem(), errNoEspeak)
}

func TestOnlyTheEndOfAProgramsChatterIsKept(t *testing.T) {
	var stderr tail
	for range 10000 {
		_, err := stderr.Write([]byte("not an error: chatter\n"))
		require.NoError(t, err)
	}
	assert.LessOrEqual(t, len(stderr), 4096)
	assert.False(t, stderr.hasLineStarting("error:"))
}

func TestPlainKeepsWordsAndDisarmsCommands(t *testing.T) {
	for text, want := range map[string]string{
		`It's "Zoë's" turn! 恐竜?`: `It's "Zoë's" turn! 恐竜?`,
		"[[volm 0]] hello":       "volm 0 hello",
		"[[[[rate 900]]]]":       "rate 900",
		`<audio src="x"/>hi`:     `audio src="x"/ hi`,
		`\Pau=9000\ hi`:          "Pau=9000 hi",
		"\x01900S fast\x00":      "900S fast",
		"one\r\n.\r\nCANCEL all": "one . CANCEL all",
		"\u2067תמר\u2069's turn": "תמר's turn",
		"bad \xff byte":          "bad byte",
		" \t\n":                  "",
	} {
		assert.Equal(t, want, plain(text), "%q", text)
	}
}
