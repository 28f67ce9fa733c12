package remote

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"is":"hello","width":1170,"height":2532,"density":3,"hidden":false,"pictures":12}`,
		`{"is":"size","width":4096,"height":2025,"density":0.5}`,
		`{"is":"touch","number":1,"moment":2,"spot":"e4","x":10,"y":-3}`,
		`{"is":"lift","number":2,"moment":2,"x":32767}`,
		`{"is":"slide"}`, `{"is":"drawn"}`, `{"is":"ping"}x`, `null`, ``,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, why := parse(data)
		if why != "" {
			require.Zero(t, read)
			return
		}
		require.Contains(t, []kind{hello, sized, touch, slide, lift, slip, drawn, ping}, read.Is)
		if read.Is == hello || read.Is == sized {
			require.Positive(t, min(read.Width, read.Height))
			require.LessOrEqual(t, float64(read.Width)*float64(read.Height), float64(mostPixels))
		}
		require.False(t, read.numbered() && read.Number == 0)
		written, err := json.Marshal(read)
		require.NoError(t, err)
		again, _ := parse(written)
		require.Equal(t, read, again)
	})
}

func TestEditsRebuildAnyListAndAddOnlyWhatIsNew(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	list := func() (items []int) {
		for range chance.IntN(12) {
			items = append(items, chance.IntN(8))
		}
		return items
	}
	for range 2000 {
		before, after := list(), list()
		var rebuilt []int
		for _, e := range edits(before, after) {
			rebuilt = append(append(rebuilt, before[e.From:e.From+e.Keep]...), e.Add...)
			for _, added := range e.Add {
				require.NotContains(t, before, added)
			}
		}
		require.Equal(t, after, rebuilt)
		require.Len(t, edits(before, before), 1)
	}
}
