package voice

import (
	"os/exec"
	"syscall"
)

// hideWindow keeps a console from flashing up over the game at every sentence.
func hideWindow(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow}
}
