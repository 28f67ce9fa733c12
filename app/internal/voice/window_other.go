//go:build !windows

package voice

import "os/exec"

// hideWindow has nothing to do: only Windows opens a console for a child process.
func hideWindow(*exec.Cmd) {}
