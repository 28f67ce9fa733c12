// Package proc owns reading a process's memory and processor time from Linux.
package proc

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"
)

func scan(path string, into ...any) {
	text, err := os.ReadFile(path)
	if err == nil {
		_, err = fmt.Sscan(string(text), into...)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Megabytes is a process's resident memory.
func Megabytes(pid int) float64 {
	var size, resident int
	scan(fmt.Sprintf("/proc/%d/statm", pid), &size, &resident)
	return float64(resident*os.Getpagesize()) / (1 << 20)
}

// Busy is how long a process's threads have run.
func Busy(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var ran int64
		scan(thread, &ran)
		total += time.Duration(ran)
	}
	return total
}
