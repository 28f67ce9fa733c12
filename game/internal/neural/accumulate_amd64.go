package neural

import "golang.org/x/sys/cpu"

// accumulate adds rows to a sum, each times its input. Nearly all of a net's time is spent here.
func accumulate(sum *Row, rows []Row, inputs Inputs) {
	if !cpu.X86.HasAVX2 || !accumulateAVX2(sum, rows, inputs) {
		accumulateInGo(sum, rows, inputs)
	}
}

// accumulateAVX2 gives the same bits as accumulateInGo. It changes nothing, and reports false, if an input has no row.
//
//go:noescape
func accumulateAVX2(sum *Row, rows []Row, inputs Inputs) bool

// spread adds a row to others, each times its input.
func spread(row *Row, rows []Row, inputs Inputs) {
	if cpu.X86.HasAVX2 {
		spreadAVX2(row, rows, inputs)
	} else {
		spreadInGo(row, rows, inputs)
	}
}

// spreadAVX2 stops at an input that has no row, which the pass before it would have met.
//
//go:noescape
func spreadAVX2(row *Row, rows []Row, inputs Inputs)
