package main

import (
	"fmt"
	"regexp"
	"slices"
)

// report takes the rows that are asked for, and prints them.
type report struct {
	only   *regexp.Regexp
	rounds int
}

func (report) heading() {
	fmt.Printf("%-42s %9s %9s %7s   %s\n", "", "ours", "baseline", "ratio", "target")
}

func (report) line(name, target string, ours, bare float64) {
	fmt.Printf("%-42s %9.2f %9.2f %6.2fx   %s\n", name, ours, bare, ours/bare, target)
}

// times is the report with more rounds, for a figure that is quick and unsteady.
func (r report) times(factor int) report { return report{r.only, factor * r.rounds} }

func (r report) row(name, target string, ours, bare func() float64) {
	if !r.only.MatchString(name) {
		return
	}
	var one, other []float64
	for range r.rounds {
		one, other = append(one, ours()), append(other, bare())
	}
	r.line(name, target, median(one), median(other))
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
