// Package xvfb owns a virtual X display, on which tests and benchmarks run the real window.
package xvfb

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Display is a running Xvfb.
type Display struct {
	// Name is what DISPLAY calls it.
	Name string
	// Size is in pixels.
	Size   image.Point
	server *exec.Cmd
	dir    string
}

// Start starts a display of a size, on a number that is free. It keeps its pixels in a folder.
func Start(size image.Point, dir string) (*Display, error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	server.Args = append(server.Args, "-fbdir", dir)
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
	return &Display{server: server, Name: ":" + strings.TrimSpace(number), Size: size, dir: dir}, nil
}

// Look reads a part of the display, from the file that ends in its pixels.
func (d *Display) Look(at image.Rectangle) (*image.RGBA, error) {
	const depth = 4
	screen, err := os.Open(filepath.Join(d.dir, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = screen.Close() }() // it was only read
	end, err := screen.Seek(0, io.SeekEnd)
	seen := image.NewRGBA(at)
	for y := at.Min.Y; y < at.Max.Y && err == nil; y++ {
		_, err = screen.ReadAt(seen.Pix[seen.PixOffset(at.Min.X, y):][:depth*at.Dx()], end-int64(((d.Size.Y-y)*d.Size.X-at.Min.X)*depth))
	}
	for pixel := range slices.Chunk(seen.Pix, depth) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
	}
	return seen, err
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
