package voice

import (
	"bytes"
	"context"
	"os/exec"
	"strings"
	"time"

	"dinotable/app/internal/words"
)

const (
	// A program that takes longer than this has hung, and would leave Speaking true for ever.
	startAllowance = 20 * time.Second
	byteAllowance  = 250 * time.Millisecond
	// cleanUpAllowance bounds each wait after an interruption, and so bounds Close.
	cleanUpAllowance = 2 * time.Second
)

// say returns when the text has been spoken or ctx has ended, and the process is gone.
func (p program) say(ctx context.Context, text string, language words.Language) error {
	ctx, cancel := context.WithTimeout(ctx, startAllowance+time.Duration(len(text))*byteAllowance)
	defer cancel()

	argv, err := p.speak(ctx, language)
	if err != nil {
		return err
	}
	var stderr tail
	cmd := command(ctx, argv)
	cmd.Stdin = strings.NewReader(text + "\n")
	if p.complaint != "" {
		cmd.Stderr = &stderr
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	if err := cmd.Wait(); err != nil {
		p.silence()
		if p.voiceless != 0 && cmd.ProcessState.ExitCode() == p.voiceless {
			return errNoVoice
		}
		return err
	}
	if stderr.hasLineStarting(p.complaint) {
		return errFailed
	}
	return nil
}

// silence stops whatever speech a dead process has left behind.
func (p program) silence() {
	if p.hush == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), cleanUpAllowance)
	defer cancel()
	_ = command(ctx, p.hush).Run() // there is nothing else to try
}

func command(ctx context.Context, argv []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.WaitDelay = cleanUpAllowance
	hideWindow(cmd)
	return cmd
}

// tail keeps the end of what is written to it, so that a babbling program cannot fill memory.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const size = 4096
	all := append(*t, p...)
	*t = all[max(0, len(all)-size):]
	return len(p), nil
}

func (t *tail) hasLineStarting(prefix string) bool {
	for line := range bytes.Lines(*t) {
		if bytes.HasPrefix(line, []byte(prefix)) {
			return true
		}
	}
	return false
}
