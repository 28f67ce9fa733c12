package train

import (
	"fmt"
	"strings"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/classic"
)

// Recorded is a game that others played.
type Recorded struct {
	start   game.State
	actions []game.Action
}

// ReadGames checks the games of some of the arena's journals, and keeps those that were played to their end.
func ReadGames(paths []string) (games []Recorded, _ error) {
	for _, path := range paths {
		journal, err := arena.ReadJournal(path)
		if err != nil {
			return nil, err
		}
		for _, g := range journal.Games {
			played, err := g.Replay(journal.Rules)
			if err != nil {
				return nil, fmt.Errorf("%s: game %d: %w", path, g.Number, err)
			}
			if played.Status().Over() && played.Played() > 1 && !strings.HasSuffix(g.Actions, string(classic.Resign)) {
				start, _ := (&classic.Setup{Rules: journal.Rules, Start: classic.Start{Board: g.Board}}).Begin(0) // as the replay did
				actions, _ := played.Actions()
				games = append(games, Recorded{start, actions})
			}
		}
	}
	return games, nil
}

// imitate is a round of learning to play the moves of recorded games. It spares the first games of
// play from being thousands of aimless turns.
func (s *studio) imitate(chance *game.Chance) string {
	episodes := s.atTables(chance, func(t *table, chance *game.Chance) episode {
		recorded, turns := game.Pick(chance, s.Copied), 0
		t.seats = [2]member{}
		var mover game.Seat
		e, end := t.run(recorded.start, chance, func(m *mind.Mind, view *classic.View, now *moment) int {
			chosen := indexOf(recorded.actions[turns], view)
			turns, mover = turns+1, view.Seat
			now.even, now.choice = true, newChoice(m, chosen, false)
			return chosen
		})
		e.settle(end, mover)
		return e
	})
	return s.learn(episodes, chance, 0, policyLesson{batch: 256, rate: 0.002, haste: headlong, study: s.copyChoice})
}

// watch gathers the guesses of the watched games. They depend on the habits alone, so once is enough.
func (s *studio) watch() {
	chance, reader := s.Plan.Seed.Chance("watch"), s.weights.Reader
	reader.Conduct = nil
	for _, recorded := range s.Watched {
		state := recorded.start
		histories := newHistories(new(viewOf(state, game.Referee)))
		for _, action := range recorded.actions {
			if side := state.Status().Turn; chance.Below(guessEvery) == 0 {
				truth := viewOf(state, game.Referee)
				s.watched = appendGuesses(s.watched, reader.Read(histories[side], new(viewOf(state, side))), &truth.Board, &chance)
			}
			state, _ = advance(state, action, histories)
		}
	}
}
