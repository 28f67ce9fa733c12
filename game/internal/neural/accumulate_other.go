//go:build !amd64

package neural

func accumulate(sum *Row, rows []Row, inputs Inputs) { accumulateInGo(sum, rows, inputs) }

func spread(row *Row, rows []Row, inputs Inputs) { spreadInGo(row, rows, inputs) }
