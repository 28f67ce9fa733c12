// Package voice owns reading aloud, for players who cannot read yet. It hands
// text to the system's speech program, always as data and one text at a time.
package voice

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode"

	"dinotable/app/internal/words"
)

// Narrator speaks text. Its methods are safe from any goroutine, and only Close waits.
type Narrator struct {
	engine engine // nil when none was found
	// turn is held while the engine is in use, or two voices would overlap.
	turn sync.Mutex

	mu      sync.Mutex
	cancel  context.CancelFunc // of the latest text, until it is finished or interrupted
	gain    float64
	problem error
	closed  bool
}

// New finds the system's speech program. It starts nothing until Say is called.
func New() *Narrator {
	return newNarrator(computer{runtime.GOOS, exec.LookPath, isFile, sync.OnceValue(words.SystemLocales)}.engine())
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func newNarrator(e engine, missing error) *Narrator {
	return &Narrator{engine: e, gain: 1, problem: missing}
}

// SetGain sets how loud the coming texts are, as a share of the speech program's usual amplitude.
func (n *Narrator) SetGain(gain float64) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.gain = gain
}

// Say interrupts whatever is being said and starts on text, in a voice of its language.
func (n *Narrator) Say(text string, language words.Language) {
	text = plain(text)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.end()
	if text == "" || n.engine == nil || n.closed {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	n.cancel = cancel
	u := utterance{text, language, n.gain}
	go func() { n.finish(ctx, n.speak(ctx, u)) }()
}

func (n *Narrator) speak(ctx context.Context, u utterance) error {
	// An engine that takes longer has hung, and would leave Speaking true for ever.
	const startAllowance, byteAllowance = 20 * time.Second, 250 * time.Millisecond
	n.turn.Lock()
	defer n.turn.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startAllowance+time.Duration(len(u.text))*byteAllowance)
	defer cancel()
	return n.engine.say(ctx, u)
}

// Stop interrupts whatever is being said.
func (n *Narrator) Stop() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.end()
}

// Speaking is true from Say until that text is finished, is interrupted or fails.
func (n *Narrator) Speaking() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.cancel != nil
}

// Problem says in a plain sentence why nothing can be heard, or is nil.
// A failure is forgotten once something is spoken, as when headphones are plugged in.
func (n *Narrator) Problem() error {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.problem
}

// Close silences the Narrator for good. It waits for the speech program to
// exit, which would otherwise talk on after the game has quit.
func (n *Narrator) Close() {
	n.mu.Lock()
	n.closed = true
	n.end()
	n.mu.Unlock()
	n.turn.Lock()
	defer n.turn.Unlock()
	if windows, ok := n.engine.(*sapi); ok { // no other keeps a process between sentences
		windows.quit()
	}
}

func (n *Narrator) finish(ctx context.Context, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if ctx.Err() != nil {
		return // being killed says nothing about the program's health
	}
	n.end()
	if n.problem = err; err != nil && !errors.Is(err, errNoVoice) {
		n.problem = errFailed
	}
}

// end needs mu to be held.
func (n *Narrator) end() {
	if n.cancel != nil {
		n.cancel()
		n.cancel = nil
	}
}

// plain reduces text to one line that no speech program takes for a command.
// Even on stdin, say and espeak-ng obey [[...]], espeak-ng obeys control
// characters, and some voices obey <tags> or \tags\. Marks of direction are only for the eye.
func plain(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		if unicode.IsControl(r) || r == unicode.ReplacementChar || strings.ContainsRune(`[]<>\`, r) {
			return ' '
		}
		return r
	}, text)
	return strings.Join(strings.Fields(text), " ")
}
