package tournament

import (
	"math/rand/v2"
	"slices"
)

const prime = 1<<31 - 1

// largestMatching is the most pairs that can be made at once, which is half the rank of the Tutte matrix.
// Fixed random numbers stand for its unknowns. They make the count too small about once in 40 million, and never too large.
func largestMatching(players int, mayMeet func(a, b int) bool) int {
	random, matrix := rand.NewPCG(1, 1), make([][]uint64, players)
	for a := range matrix {
		matrix[a] = make([]uint64, players)
		for b := range a {
			if mayMeet(a, b) {
				matrix[a][b] = 1 + random.Uint64()%(prime-1)
				matrix[b][a] = prime - matrix[a][b]
			}
		}
	}
	return rankOf(matrix) / 2
}

// rankOf eliminates modulo the prime, and spoils the square matrix.
func rankOf(matrix [][]uint64) (rank int) {
	for column := range matrix {
		rest := matrix[rank:]
		found := slices.IndexFunc(rest, func(row []uint64) bool { return row[column] != 0 })
		if found < 0 {
			continue
		}
		rest[0], rest[found] = rest[found], rest[0]
		for _, row := range rest[1:] {
			keep, take := rest[0][column], prime-row[column]
			for i := column; i < len(row); i++ {
				row[i] = (row[i]*keep + rest[0][i]*take) % prime
			}
		}
		rank++
	}
	return rank
}
