package neural

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game"
)

// scrambled is a net of twenty inputs in which no weight is 0, and a case for it.
func scrambled() (Net, Inputs) {
	var layout Layout
	chance, block := game.Seed(1).Chance("test"), layout.Block(20)
	net := make(Net, layout.Rows())
	for i := range len(net) * Width {
		net[i/Width][i%Width] = (float32(chance.Below(1000)) - 499.5) / 2000
	}
	var in Inputs
	in.Set(block.At(3))
	in.Put(block.At(7), -0.4)
	in.Put(block.At(99), 2.5)
	return net, in
}

func output(net Net, in Inputs, pass *Pass) float32 {
	net.Finish(new(net.Sum(in)), pass)
	return pass.Out[0]
}

func TestTheFastKernelsGiveTheSameBitsAsPlainGo(t *testing.T) {
	net, in := scrambled()
	fast, plain := net[0], net[0]
	accumulate(&fast, net.inputs(), in)
	accumulateInGo(&plain, net.inputs(), in)
	assert.Equal(t, plain, fast)
	assert.NotEqual(t, net[0], fast)

	other := slices.Clone(net)
	spread(&fast, net.inputs(), in)
	spreadInGo(&fast, other.inputs(), in)
	assert.Equal(t, other, net)
	assert.Panics(t, func() { accumulate(&fast, net[:3], in) }, "an input with no row")
}

func TestSlopesAgreeWithNudgingEachWeight(t *testing.T) {
	const nudge = 1e-3
	net, in := scrambled()
	var found Net
	Step(NewLearner(slices.Clone(net), 0), []Inputs{in}, 0, func(in Inputs, slope Slope) float32 {
		var pass Pass
		output(net, in, &pass)
		slope.Blame(in, new(slope.Back(&pass, &Row{1})))
		found = slices.Clone(slope.Net)
		return 0
	})
	steep := 0
	for row := range net {
		for _, unit := range []int{0, 17} {
			before := output(net, in, new(Pass))
			net[row][unit] += nudge
			assert.InDelta(t, (output(net, in, new(Pass))-before)/nudge, found[row][unit], 0.003, "row %d", row)
			net[row][unit] -= nudge
			steep += Bit(found[row][unit] > 0.01)
		}
	}
	assert.Greater(t, steep, 20)
}

func TestANetLearnsWhatNoSumOfItsInputsCan(t *testing.T) {
	var layout Layout
	block := layout.Block(2, 2)
	learner := NewLearner(New(&layout, new(game.Seed(1).Chance("test"))), 0)
	var loss float32
	for range 300 {
		loss = Step(learner, [][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, 0.01, func(bits [2]int, slope Slope) float32 {
			var (
				in   Inputs
				pass Pass
			)
			in.Set(block.At2(bits[0], 0))
			in.Set(block.At2(bits[1], 1))
			wrong := output(learner.Net, in, &pass) - float32(bits[0]^bits[1])
			slope.Blame(in, new(slope.Back(&pass, &Row{wrong})))
			return wrong * wrong
		})
	}
	assert.Less(t, loss, float32(0.001))
}

func TestWeightsAreReadBackAndRefusedIfTheyAreForOtherInputs(t *testing.T) {
	net, _ := scrambled()
	folder := fstest.MapFS{"net.bin": {Data: net.Bytes()}}
	read, err := Read(folder, "net.bin", len(net))
	require.NoError(t, err)
	assert.Equal(t, net, read)
	_, err = Read(folder, "net.bin", len(net)+1)
	assert.ErrorContains(t, err, "trained for other inputs")
}

func TestAGaugeBlendsTheTwoNearestDoublings(t *testing.T) {
	block := new(Layout).Block(GaugeCells)
	for amount, want := range map[float32]Inputs{0: {{9, 1}, {10, 0}}, 3: {{11, 1}, {12, 0}}, 5: {{11, 0.5}, {12, 0.5}}, -0.25: {{8, 0.25}, {9, 0.75}}} {
		var in Inputs
		in.Gauge(block, amount)
		assert.Equal(t, want, in, amount)
	}
	var far Inputs
	far.Gauge(block, -1e30)
	far.Gauge(block, 1e30)
	assert.Equal(t, [2]uint32{0, GaugeCells - 1}, [2]uint32{far[0].index, far[3].index})
}

// The baseline is the same sum in plain Go.
func BenchmarkAccumulate(b *testing.B) {
	net, in := scrambled()
	in = slices.Repeat(in, 16)
	for name, kernel := range map[string]func(*Row, []Row, Inputs){"ours": accumulate, "plain": accumulateInGo} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				kernel(new(Row), net.inputs(), in)
			}
		})
	}
}

// A slope that outlived its step would be in no checkpoint, so training would not resume to the same weights.
func TestSlopesThatCancelOutLeaveNothingForTheNextStep(t *testing.T) {
	l := NewLearner(make(Net, 1), 0)
	study := func(push float32, slope Slope) float32 {
		slope.Net[0][0] += push
		return 0
	}
	Step(l, []float32{1, -1}, 0.1, study)
	Step(l, []float32{0, 0}, 0.1, study)
	assert.Zero(t, l.Net[0][0])
}
