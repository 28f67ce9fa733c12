package policy

import (
	"slices"

	"dinotable/game/internal/neural"
)

// Faculty is some of the facts that the net is told.
type Faculty struct {
	blocks   []*neural.Block
	concerns []concern
}

// The faculties that the staged positions test.
var (
	Defence = Faculty{[]*neural.Block{inRace, inHomeward, inIntruder}, []concern{firstIntruder, secondIntruder}}
	Retreat = Faculty{[]*neural.Block{inGlance, inBehind, inRoom, inBeside, inCover, inNears, inOffset}, []concern{hunter, secondHunter}}
	Ranks   = Faculty{blocks: []*neural.Block{inMover, inFellows, inWay, inAdvance, inCourseRank, inTarget}}
	Secrecy = Faculty{blocks: []*neural.Block{inMover, inSecret, inDared, inBearing, inStirs}}
)

// Without returns a net that takes no notice of the faculty's facts.
func (f Faculty) Without(net neural.Net) neural.Net {
	const last = 1 << 10 // any index past the end
	net = slices.Clone(net)
	inputs := net[new(neural.Layout).Rows():]
	blocks := slices.Clone(f.blocks)
	for _, c := range f.concerns {
		blocks = append(blocks, inAimSize[c], inCourseSize[int(c)*courses], inCourseSize[int(c)*courses+1])
		for _, b := range []*neural.Block{inAim, inCourse, inCourseRank, inCourseFoe, inRivals} {
			for cell := b.At(int(c)); cell <= b.At3(last, last, last); cell += neural.Cell(concerns) {
				inputs[cell] = neural.Row{}
			}
		}
	}
	for _, b := range blocks {
		clear(inputs[b.At(0) : b.At3(last, last, last)+1])
	}
	return net
}
