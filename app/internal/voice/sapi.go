package voice

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/language"

	"dinotable/app/internal/words"
)

//go:embed sapi.ps1
var sapiScript string

// sapiCommand passes the script as a command, since Windows' default policy runs no script file.
func sapiCommand(powerShell string) []string {
	var statements []string
	for line := range strings.Lines(sapiScript) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			statements = append(statements, line)
		}
	}
	return []string{powerShell, "-NoProfile", "-NonInteractive", "-Command", strings.Join(statements, " ")}
}

// sapi is Windows' speech, through one PowerShell for all sentences: each takes up to a second to start.
type sapi struct {
	argv    []string
	locales func() words.Locales

	shell   *dialogue // nil before the first sentence, and after a failure
	voices  []voice
	listing bool // the answer to "list" is not yet complete
}

// The requests and the ends of answers, as sapi.ps1 describes them.
const (
	sapiList      = "list"
	sapiInterrupt = ""
	sapiDone      = "done"
	sapiFailed    = "failed"
)

func (s *sapi) say(ctx context.Context, u utterance) error {
	err := s.speak(ctx, u)
	if err != nil && !errors.Is(err, errNoVoice) && !errors.Is(err, context.Canceled) {
		s.quit() // a new one may find headphones that were plugged in meanwhile
	}
	return err
}

func (s *sapi) speak(ctx context.Context, u utterance) (err error) {
	if s.shell == nil {
		if s.shell, err = startDialogue(s.argv); err != nil {
			return err
		}
	}
	chosen, err := s.voiceFor(ctx, u.language)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	s.shell.send(fmt.Sprintf("%s %d %s", chosen.name, u.percent(), u.text))
	if err = s.awaitAnswer(ctx); errors.Is(err, context.Canceled) {
		s.shell.send(sapiInterrupt)
		silencing, cancel := context.WithTimeout(context.Background(), cleanUpAllowance)
		defer cancel()
		return s.awaitAnswer(silencing)
	}
	return err
}

// voiceFor asks again while a language has no voice, since one may be installed meanwhile.
// A list that is interrupted is left for the next sentence to finish.
func (s *sapi) voiceFor(ctx context.Context, spoken words.Language) (voice, error) {
	if _, err := nearest(s.voices, spoken, s.locales()); err != nil && !s.listing {
		s.voices, s.listing = nil, true
		s.shell.send(sapiList)
	}
	if s.listing {
		if err := s.awaitAnswer(ctx); err != nil {
			return voice{}, err
		}
		s.listing = false
	}
	return nearest(s.voices, spoken, s.locales())
}

func (s *sapi) awaitAnswer(ctx context.Context) error {
	for {
		line, err := s.shell.receive(ctx)
		switch fields := strings.Fields(line); {
		case err != nil, line == sapiDone:
			return err
		case line == sapiFailed:
			return errFailed
		case len(fields) == 3 && fields[0] == "voice":
			s.voices = append(s.voices, voice{fields[1], language.Make(fields[2])})
		}
	}
}

func (s *sapi) quit() {
	if s.shell != nil {
		s.shell.kill()
	}
	s.shell, s.voices, s.listing = nil, nil, false
}

// dialogue is a running program that is sent lines, and answers in lines.
type dialogue struct {
	requests chan string
	answers  chan string // closed once the program has exited
	stop     context.CancelFunc
}

func startDialogue(argv []string) (*dialogue, error) {
	ctx, stop := context.WithCancel(context.Background())
	cmd := command(ctx, argv)
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		stop()
		return nil, err
	}
	const mostUnanswered = 2 // a request and its interruption
	d := &dialogue{requests: make(chan string, mostUnanswered), answers: make(chan string), stop: stop}
	go func() {
		for line := range d.requests {
			_, _ = io.WriteString(stdin, line+"\n") // receive reports a program that has gone
		}
	}()
	go func() {
		defer close(d.answers)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			d.answers <- strings.TrimSpace(lines.Text())
		}
		_ = cmd.Wait() // any exit is the end
	}()
	return d, nil
}

// send does not wait for the program, which may have hung.
func (d *dialogue) send(line string) { d.requests <- line }

func (d *dialogue) receive(ctx context.Context) (string, error) {
	select {
	case line, running := <-d.answers:
		if !running {
			return "", io.ErrUnexpectedEOF
		}
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// kill returns once the program has exited.
func (d *dialogue) kill() {
	d.stop()
	close(d.requests)
	for running := true; running; {
		_, running = <-d.answers
	}
}
