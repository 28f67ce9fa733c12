package words

import (
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADisksRefusalIsWordedWithoutItsPaths(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("its errors have other numbers")
	}
	assert.Equal(t, "De schijf is vol.", Dutch.Fault(&fs.PathError{Op: "write", Path: "saves/.writing-1", Err: syscall.ENOSPC}))
	assert.Equal(t, "That folder or file is locked.", English.Fault(&os.LinkError{Op: "rename", Old: "a/.writing-1", New: "a/b", Err: syscall.EACCES}))
	assert.NotContains(t, English.Fault(&os.LinkError{Op: "rename", Old: "a/.writing-1", New: "a/b", Err: syscall.EIO}), "writing")
}

func TestWindowsHasItsOwnNumbersForAFullDiskAndAFileInUse(t *testing.T) {
	for number, wanted := range map[syscall.Errno]Key{112: "disk.full", 39: "disk.full", 32: "disk.busy", 19: "disk.forbidden"} {
		assert.Equal(t, wanted, diskKey("windows", number))
	}
}
