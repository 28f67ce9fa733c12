package tactics

import (
	"dinotable/game"
	"dinotable/internal/march"
	"dinotable/internal/skirmish"
)

// survey works out what each enemy may be, and where it could strike.
func (m *Mind) survey() {
	for side := range game.Seat(m.Seats) {
		if side != m.Seat && side != m.Partner(m.Seat) {
			m.believe(side)
		}
	}
	var room [2 * march.Widest]game.Square
	for i, f := range m.foes {
		reach := m.Reach(room[:0], f.at, f.Power)
		for to := range m.Steps(f.at) { // a friend of its own may be gone by then
			if f.Power != skirmish.Fire {
				reach = append(reach, to)
			}
		}
		for _, to := range reach {
			if f.Power != skirmish.Fly && f.Power != skirmish.Fire || m.Adjoins(game.Move{From: f.at, To: to}) == (f.Power == skirmish.Fly) {
				m.threats.Put(to, m.threats.At(to)|1<<i)
			}
		}
	}
	m.ways.chart(m)
}

// far is the distance of a square that cannot be reached.
const far = 99

// distances counts the steps from each square to one goal.
type distances skirmish.Plane[uint8]

func (d *distances) from(at game.Square) float32 {
	if steps := d[at.Row][at.Col]; steps > 0 {
		return float32(steps - 1)
	}
	return far
}

// ways finds distances over empty squares that hold no known mine.
type ways struct {
	land    *skirmish.Land
	through skirmish.Plane[bool]
	to      skirmish.Plane[*distances]
}

func (w *ways) chart(m *Mind) {
	w.land = &m.Land
	for at := range m.Squares() {
		w.through.Put(at, m.Board.At(at).Empty() && m.Hazard.At(at) < 1 && m.Ground(at) != skirmish.Tower)
	}
}

func (w *ways) toward(goal game.Square) *distances {
	if known := w.to.At(goal); known != nil {
		return known
	}
	var room [march.Widest * march.Widest]game.Square
	d, queue := new(distances), append(room[:0], goal)
	d[goal.Row][goal.Col] = 1
	for ; len(queue) > 0; queue = queue[1:] {
		for to := range w.land.Steps(queue[0]) {
			if d[to.Row][to.Col] != 0 {
				continue
			}
			if d[to.Row][to.Col] = d[queue[0].Row][queue[0].Col] + 1; w.through.At(to) {
				queue = append(queue, to)
			}
		}
	}
	w.to.Put(goal, d)
	return d
}

// Away counts the steps between two spaces over empty squares. It is 99 where there is no way.
func (m *Mind) Away(from, goal game.Square) float32 { return m.ways.toward(goal).from(from) }
