// Package xvfb owns a virtual X display, on which tests and benchmarks run the real window.
package xvfb

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
)

// Display is a running Xvfb.
type Display struct {
	// Name is what DISPLAY calls it.
	Name string
	// Size is in pixels.
	Size   image.Point
	server *exec.Cmd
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
	return &Display{server: server, Name: ":" + strings.TrimSpace(number), Size: size}, nil
}

// Stop ends the display.
func (d *Display) Stop() {
	_ = d.server.Process.Signal(os.Interrupt) // it may have ended already
	_ = d.server.Wait()
}

// Command prepares a program to run on the display, with its own configuration directory.
func (d *Display) Command(configDir, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.Name, "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11", "XDG_CONFIG_HOME="+configDir, "FYNE_SCALE=1")
	return command
}
