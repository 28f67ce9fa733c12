package ui_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
)

// familyWith is a data folder in which one old game waits behind many that are over.
func familyWith(b *testing.B, saves int) string {
	b.Helper()
	dir := b.TempDir()
	d := uitest.Machine{Unpainted: true}.Start(dir, fyne.NewSize(1366, 768), 1)
	d.Click("quest", "play", "home", "triumph", "play", "ready")
	d.PlayOn(math.MaxInt, d.Click)
	over := uitest.Latest(d.Store).File.Marshal()
	d.Close()
	for i := range saves - 2 {
		require.NoError(b, os.WriteFile(filepath.Join(dir, "saves", fmt.Sprint(i, ".toml")), over, 0o600))
	}
	return dir
}

// timeHome is how long Home takes to offer its game: from launch, and on coming back from a move in it.
func timeHome(b *testing.B, dir string) (launch, back time.Duration) {
	b.Helper()
	began := time.Now()
	d := uitest.Machine{Unpainted: true}.Start(dir, fyne.NewSize(1366, 768), 1)
	launch = time.Since(began)
	defer d.Close()
	d.Click("continue 1", "die")
	d.Settle()
	d.Click("undo")
	began = time.Now()
	d.Click("home")
	d.Wait(0)
	back = time.Since(began)
	require.True(b, d.Has("continue 1"))
	return launch, back
}

// BenchmarkHomeWith5000Saves reports its time as a multiple of that with 10. Nothing is painted, which would add the same to both.
func BenchmarkHomeWith5000Saves(b *testing.B) {
	few, many := familyWith(b, 10), familyWith(b, 5000)
	timeHome(b, few)
	first, _ := timeHome(b, many) // it meets the copied saves, and reads each once
	var launches, backs [2][]time.Duration
	for b.Loop() {
		for i, dir := range []string{few, many} {
			launch, back := timeHome(b, dir)
			launches[i], backs[i] = append(launches[i], launch), append(backs[i], back)
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	b.ReportMetric(median(launches[1])/median(launches[0]), "x-at-launch")
	b.ReportMetric(median(backs[1])/median(backs[0]), "x-from-a-game")
	b.ReportMetric(median(launches[1])*1000, "ms-at-launch")
	b.ReportMetric(first.Seconds(), "s-first-launch")
}
