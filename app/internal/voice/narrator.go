// Package voice owns reading aloud, for players who cannot read yet. It hands
// text to the system's speech program, always as data and one text at a time.
package voice

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"sync"

	"dinotable/app/internal/words"
)

// Narrator speaks text. Its methods are safe from any goroutine, and only Close waits.
type Narrator struct {
	program *program // nil when none was found

	mu      sync.Mutex
	latest  *utterance
	problem error
	closed  bool
}

// utterance is one call of Say.
type utterance struct {
	cancel context.CancelFunc
	over   bool          // it was finished or interrupted
	gone   chan struct{} // closed when its process and all earlier ones have exited
}

// New finds the system's speech program. It starts nothing until Say is called.
func New() *Narrator { return newNarrator(choose(runtime.GOOS, exec.LookPath)) }

func newNarrator(p program, missing error) *Narrator {
	if missing != nil {
		return &Narrator{problem: missing}
	}
	return &Narrator{program: &p}
}

// Say interrupts whatever is being said and starts on text, in a voice of its language.
func (n *Narrator) Say(text string, language words.Language) {
	text = plain(text)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.latest.end()
	if text == "" || n.program == nil || n.closed {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	previous, next := n.latest, &utterance{cancel: cancel, gone: make(chan struct{})}
	n.latest = next
	go func() {
		defer close(next.gone)
		previous.wait() // or two voices would overlap, and its hush could silence this one
		n.finish(next, n.program.say(ctx, text, language))
	}()
}

// Stop interrupts whatever is being said.
func (n *Narrator) Stop() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.latest.end()
}

// Speaking is true from Say until that text is finished, is interrupted or fails.
func (n *Narrator) Speaking() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.latest != nil && !n.latest.over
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
	n.latest.end()
	last := n.latest
	n.mu.Unlock()
	last.wait()
}

func (n *Narrator) finish(u *utterance, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if u.over {
		return // being killed says nothing about the program's health
	}
	u.end()
	if n.problem = err; err != nil && !errors.Is(err, errNoVoice) {
		n.problem = errFailed
	}
}

// end needs the Narrator's lock. Like wait, it takes nil to mean that nothing has been said yet.
func (u *utterance) end() {
	if u != nil {
		u.over = true
		u.cancel()
	}
}

func (u *utterance) wait() {
	if u != nil {
		<-u.gone
	}
}
