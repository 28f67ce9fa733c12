package voice

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// cleanUpAllowance bounds each wait after an interruption, and so bounds Close.
const cleanUpAllowance = 2 * time.Second

// program is an engine that is run for each text, and exits when it has been said.
type program struct {
	speak func(context.Context, utterance) (argv []string, err error)
	// script is what the program is fed, if that is more than the text.
	script func(utterance) string
	// complaint starts a line on stderr when the program has failed yet exits as if all were well.
	complaint string
}

func (p program) say(ctx context.Context, u utterance) error {
	argv, err := p.speak(ctx, u)
	if err != nil {
		return err
	}
	text := u.text
	if p.script != nil {
		text = p.script(u)
	}
	var stderr tail
	cmd := feed(ctx, argv, text)
	if p.complaint != "" {
		cmd.Stderr = &stderr
	}
	if err := cmd.Run(); err != nil {
		return err
	}
	if p.complaint != "" && stderr.hasLineStarting(p.complaint) {
		return errFailed
	}
	return nil
}

// feed gives a command its text on stdin. On a command line it could pass for an option.
func feed(ctx context.Context, argv []string, text string) *exec.Cmd {
	cmd := command(ctx, argv)
	cmd.Stdin = strings.NewReader(text + "\n")
	return cmd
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
	return strings.Contains("\n"+string(*t), "\n"+prefix)
}
