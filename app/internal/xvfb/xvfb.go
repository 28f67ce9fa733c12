// Package xvfb owns a virtual X display, on which tests and benchmarks run the
// real window and work it with xdotool.
package xvfb

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Display is a running Xvfb.
type Display struct {
	server *exec.Cmd
	name   string
}

// Available reports whether Xvfb and xdotool are installed.
func Available() bool {
	_, noServer := exec.LookPath("Xvfb")
	_, noTool := exec.LookPath("xdotool")
	return noServer == nil && noTool == nil
}

// Start starts a display of a size, on a number that is free.
func Start(size image.Point, options ...string) (*Display, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	server.Args = append(server.Args, options...)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("starting Xvfb: %w", server.Wait())
	}
	return &Display{server, ":" + strings.TrimSpace(number)}, nil
}

// Stop ends the display.
func (d *Display) Stop() {
	_ = d.server.Process.Signal(os.Interrupt) // it may have ended already
	_ = d.server.Wait()
}

// Command prepares a program to run on the display, with its own configuration directory.
func (d *Display) Command(configDir, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11", "XDG_CONFIG_HOME="+configDir, "FYNE_SCALE=1")
	return command
}

// Do runs xdotool.
func (d *Display) Do(args ...any) error {
	const patience = time.Minute
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, "xdotool", words...)
	command.Env = append(os.Environ(), "DISPLAY="+d.name)
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("xdotool %s: %w: %s", strings.Join(words, " "), err, out)
	}
	return nil
}

// Fill waits for a window and makes it fill the display, as no window manager is there to.
func (d *Display) Fill(title string, size image.Point) error {
	return d.Do("search", "--sync", "--onlyvisible", "--name", "^"+title+"$",
		"windowmove", 0, 0, "windowsize", size.X, size.Y, "windowfocus")
}
