// Package xvfb owns a virtual X display, on which tests and benchmarks run the
// real window and work it with xdotool.
package xvfb

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Display is a running Xvfb.
type Display struct {
	server  *exec.Cmd
	manager *exec.Cmd // nil until Manage
	name    string
}

// Available reports whether the programs that this package runs are installed.
func Available() bool {
	for _, program := range []string{"Xvfb", "xdotool", "openbox", "setxkbmap"} {
		if _, err := exec.LookPath(program); err != nil {
			return false
		}
	}
	return true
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
	return &Display{server: server, name: ":" + strings.TrimSpace(number)}, nil
}

// Stop ends the display.
func (d *Display) Stop() {
	if d.manager != nil {
		_ = d.manager.Process.Kill()
		_ = d.manager.Wait()
	}
	_ = d.server.Process.Signal(os.Interrupt) // it may have ended already
	_ = d.server.Wait()
}

// Command prepares a program to run on the display, with its own configuration directory.
func (d *Display) Command(configDir, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "XDG_SESSION_TYPE=x11", "XDG_CONFIG_HOME="+configDir, "FYNE_SCALE=1")
	return command
}

// Manage starts a window manager, and returns when it is ready.
func (d *Display) Manage(configDir string) error {
	manager := d.Command(configDir, "openbox", "--sm-disable", "--startup", "echo ready")
	out, err := manager.StdoutPipe()
	if err == nil {
		err = manager.Start()
	}
	if err == nil {
		d.manager = manager
		_, err = bufio.NewReader(out).ReadString('\n')
	}
	return err
}

// Do runs xdotool.
func (d *Display) Do(args ...any) error {
	_, err := d.run("xdotool", args...)
	return err
}

// UseLayout changes the keyboard's layout, such as to "fr".
func (d *Display) UseLayout(layout string) error {
	_, err := d.run("setxkbmap", layout)
	return err
}

// Window is a window on the display, by the number that xdotool knows it by.
type Window int

// Await waits until a window with a title is showing.
func (d *Display) Await(title string) (window Window, err error) {
	out, err := d.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^"+title+"$")
	if err == nil {
		_, err = fmt.Sscan(out, &window)
	}
	return window, err
}

// Place is where the inside of a window lies on the display. It moves the pointer.
func (d *Display) Place(window Window) (place image.Rectangle, err error) {
	// Under a window manager xdotool gets a window's corner wrong, but can point at it.
	out, err := d.run("xdotool", "mousemove", "--window", window, 0, 0, "getmouselocation", "getwindowgeometry", window)
	if err != nil {
		return place, err
	}
	var size image.Point
	_, geometry, _ := strings.Cut(out, "Geometry:")
	_, err = fmt.Sscanf(out, "x:%d y:%d", &place.Min.X, &place.Min.Y)
	_, sizeErr := fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	place.Max = place.Min.Add(size)
	return place, errors.Join(err, sizeErr)
}

func (d *Display) run(program string, args ...any) (string, error) {
	const patience = time.Minute
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, program, words...)
	command.Env = append(os.Environ(), "DISPLAY="+d.name)
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w: %s", program, strings.Join(words, " "), err, out)
	}
	return string(out), nil
}
