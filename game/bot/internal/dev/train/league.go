package train

import (
	"fmt"
	"math"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/child"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/classicbot/style"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
	"dinotable/game/internal/ucc"
	"dinotable/internal/roster"
)

// member is one of the league. The zero value is the learner itself.
type member struct {
	style   roster.Style
	impulse int  // the percentage of its moves that are a child's
	copies  bool // it has the weights that imitation ended with, so it plays as the recorded programs do
}

type temperament int

const (
	learning temperament = iota
	styled
	hasty
	childish
	temperaments
)

func (m member) temperament() temperament {
	switch {
	case m.impulse > 40:
		return childish
	case m.impulse > 0:
		return hasty
	case m.style != "":
		return styled
	}
	return learning
}

// play is a round of games against itself and the league.
func (s *studio) play(chance *game.Chance, progress float32) string {
	episodes := s.atTables(chance, s.playOne)
	var (
		turns, drawn, copies int
		score                float32
	)
	for _, e := range episodes {
		turns, drawn = turns+len(e.moments), drawn+neural.Bit(e.drawn)
		switch {
		case e.result.Camps == [2]habit.Camp{}:
		case e.seats == [2]member{}:
			s.Results = append(s.Results, e.result)
		case habit.Small(new(e.result.Camps[0].Army())):
		case e.seats[classic.Blue].copies:
			copies, score = copies+1, score+e.result.Score
		case e.seats[classic.Red].copies:
			copies, score = copies+1, score+1-e.result.Score
		}
	}
	s.learnMerits(chance, progress)
	return fmt.Sprintf("%d turns, %d draws, %.1f of %d against the copy; %s", turns, drawn, score, copies, s.learn(episodes, chance, progress, s.reinforce(progress)))
}

func (s *studio) playOne(t *table, chance *game.Chance) episode {
	const (
		longest       = 1400 // turns
		stagedPercent = 5
		hopeless      = 0.97
		leagueWarmth  = 0.4 // it has nothing to learn by trying poor moves
	)
	t.seats = [2]member{}
	switch rival, percent := &t.seats[chance.Below(2)], chance.Below(100); {
	case percent < 16:
		rival.style = game.Pick(chance, style.Leaning())
	case percent < 22:
		rival.impulse = 1 + chance.Below(100)
	case percent < 44:
		rival.copies = true
	}
	for side, seat := range t.seats {
		if t.minds[side].Weights, t.minds[side].Prices = s.weights, nil; seat.copies {
			t.minds[side].Weights = s.copy
		}
	}
	even := t.seats == [2]member{}
	state, camps := s.begin(chance)
	if chance.Below(100) < stagedPercent {
		state, camps, even = stage(chance), [2]habit.Camp{}, false
	}
	resigns, turns := chance.Below(2) == 0, 0
	e, end := t.run(state, chance, func(m *mind.Mind, view *classic.View, now *moment) game.Action {
		seat := t.seats[view.Seat]
		now.even = even
		switch turns++; {
		case turns > longest, resigns && turns > 1 && max(now.expected.value, -now.expected.value) > hopeless:
			return ""
		case chance.Below(100) < seat.impulse:
			return child.Impulse(view, 8, style.Taste{}, chance).Action()
		}
		m.Lean(style.Of(seat.style), view)
		if seat != (member{}) {
			return view.Moves[m.Draw(chance, leagueWarmth)].Action()
		}
		chosen := m.Draw(chance, 1)
		now.choice = newChoice(m, chosen, true)
		return view.Moves[chosen].Action()
	})
	lastMover, standing := game.Seat((turns-1)%2), e.moments[turns-1].expected.value
	e.settle(end, lastMover)
	e.seats, e.result = t.seats, result{camps, map[game.Seat]float32{classic.Red: 1, game.Nobody: 0.5}[end.Winner]}
	if !end.Over() {
		e.result.Score = (1 + standing*float32(1-2*lastMover)) / 2
	}
	return e
}

// begin sets up a game for Red to start: of any army, with or without the repetition rules, with people's setups or dealt ones.
func (s *studio) begin(chance *game.Chance) (game.State, [2]habit.Camp) {
	const mostSwaps = 700
	rules := classic.DefaultRules()
	if chance.Below(5) == 0 {
		limit := rules.QuietLimit
		rules = ucc.Rules()
		rules.QuietLimit = limit
	}
	people := s.People.Classic.Training
	switch percent := chance.Below(100); {
	case percent < 28:
		rules.Army, people = classic.BarrageArmy(), s.People.Barrage.Training
	case percent < 38:
		rules.Army, people = classic.DuelArmy(), nil
	}
	for {
		var (
			camps [2]habit.Camp
			board classic.Board
		)
		for side := range camps {
			if len(people) == 0 || chance.Below(3) > 0 {
				camps[side] = s.weights.Setups.Deal(habit.Blank(), rules.Army, chance.Below(mostSwaps), chance)
			} else if camps[side] = game.Pick(chance, people); chance.Below(2) == 0 {
				camps[side] = camps[side].Mirrored()
			}
			camps[side].Pitch(&board, game.Seat(side))
		}
		// It fails only for a dealt army that is boxed in.
		if state, err := (&classic.Setup{Rules: rules, Start: classic.Start{Board: board.Diagram()}}).Begin(0); err == nil {
			return state, camps
		}
	}
}

// stage scatters a few pieces of the full army, as lessons and the editor do. Hints must be sound there too.
func stage(chance *game.Chance) game.State {
	const most = 9 // pieces beside the Flag
	land := slices.DeleteFunc(slices.Collect(classic.Grid().Squares()), classic.Lake)
	for {
		var board classic.Board
		size := 2 + chance.Below(most-1)
		sides := []game.Seat{classic.Red, classic.Blue}
		for _, side := range sides {
			board.Put(game.Pick(chance, classic.Home(side)[:2*classic.Size]), classic.Piece{Side: side, Rank: classic.Flag})
		}
		for _, side := range sides {
			army := slices.DeleteFunc(classic.FullArmy().Pieces(), func(rank classic.Rank) bool { return rank == classic.Flag })
			game.Shuffle(chance, army)
			for _, rank := range army[:size] {
				at := game.Pick(chance, classic.Home(side))
				if rank.Soldier() && chance.Below(2) == 0 {
					at = game.Pick(chance, land)
				}
				if board.At(at).Empty() {
					board.Put(at, classic.Piece{Side: side, Rank: rank})
				}
			}
		}
		state, err := (&classic.Setup{Rules: classic.DefaultRules(), Start: classic.Start{Board: board.Diagram()}}).Begin(0)
		if err == nil && !state.Status().Over() {
			return state
		}
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
