package course

import "dinotable/app/internal/lesson"

// Minutes is time in a school lesson.
type Minutes int

// The parts of a plan that are always as long.
const (
	Period    Minutes = 45
	Welcome   Minutes = 3
	Puzzling  Minutes = 6
	Talk      Minutes = 4
	leastPlay Minutes = 12
)

// Plan shares a period between showing lessons and playing.
type Plan struct {
	Shown []*lesson.Lesson
	Later []*lesson.Lesson // they would leave too little time to play
	Play  Minutes
}

// Takes allows a lesson twenty seconds a step.
func Takes(taught *lesson.Lesson) Minutes {
	const stepsAMinute = 3
	return Minutes(max(1, (len(taught.File.Steps)+1)/stepsAMinute))
}

// Plan shows as many lessons as fit, and always the first, even if a very long one has to be hurried.
func (c *Course) Plan() Plan {
	plan := Plan{Play: Period - Welcome - Puzzling - Talk}
	for i, taught := range c.Lessons {
		if i > 0 && plan.Play-Takes(taught) < leastPlay {
			plan.Later = c.Lessons[i:]
			break
		}
		plan.Shown, plan.Play = c.Lessons[:i+1], max(leastPlay, plan.Play-Takes(taught))
	}
	return plan
}

// Showing is the time for the lessons.
func (p Plan) Showing() Minutes { return Period - Welcome - Puzzling - Talk - p.Play }
