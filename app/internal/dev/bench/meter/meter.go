// Package meter owns the one way in which the benchmark's programs are
// measured: their frame rate, and from Linux their memory and processor time.
package meter

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
)

// Frames counts the frames in which something changed, and the time that they
// took. Fyne's loop also turns when there is nothing to draw; that is left out.
type Frames struct {
	count   int
	spent   time.Duration
	drawing time.Time
}

// Start calls tick before every frame; it reports whether the frame differs from the last.
func (f *Frames) Start(tick func() (changed bool)) {
	(&fyne.Animation{Duration: time.Hour, Curve: fyne.AnimationLinear, Tick: func(float32) {
		now := time.Now()
		if !f.drawing.IsZero() {
			f.count, f.spent = f.count+1, f.spent+now.Sub(f.drawing)
		}
		if f.drawing = (time.Time{}); tick() {
			f.drawing = now
		}
	}}).Start()
}

// Rate is the frames a second so far.
func (f *Frames) Rate() float64 { return float64(f.count) / f.spent.Seconds() }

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
