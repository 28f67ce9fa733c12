package magajaja

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachTokenSeesEachColourOnTheExpertEggs(t *testing.T) {
	all := []int{0, 1, 2, 3}
	for land := range all {
		var seen []int
		for _, glows := range expertGlows {
			assert.ElementsMatch(t, all, glows[:])
			seen = append(seen, glows[land])
		}
		assert.ElementsMatch(t, all, seen)
	}
}
