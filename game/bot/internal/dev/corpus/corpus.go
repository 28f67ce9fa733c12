// Package corpus reads the public data that the arena and the trainer use, and
// keeps what is trained on apart from what is measured on.
package corpus

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/match"
	"dinotable/game/record"
)

// The files of setups, in the data's folder.
const (
	Classic  = "setups/classic.txt"
	Barrage  = "setups/barrage.txt"
	Ataraxos = "setups/ataraxos.txt"
)

// letters is Gravon's alphabet for Red, by classic.Rank.
const letters = "ACDEFGHIJKLBM"

// Setups is one file's setups. No setup is in both halves, not even mirrored,
// and none is from the games between people.
type Setups struct {
	Training, Held []habit.Camp
}

// ReadSetups holds back one setup in ten.
func ReadSetups(data, file string) (setups Setups, _ error) {
	humans, err := HumanGames(data)
	if err != nil {
		return setups, err
	}
	scored := map[string]bool{}
	for _, played := range humans {
		start, _ := played.ViewAt(0, game.Referee).(classic.View)
		for _, side := range []game.Seat{classic.Red, classic.Blue} {
			scored[eitherWay(habit.CampOf(&start.Board, side))] = true
		}
	}
	text, err := os.ReadFile(filepath.Join(data, file))
	if err != nil {
		return setups, err
	}
	for i, line := range strings.Fields(string(text)) {
		camp, err := ParseCamp(line)
		if err != nil {
			return setups, fmt.Errorf("%s: setup %d: %w", file, i+1, err)
		}
		switch key := eitherWay(camp); {
		case scored[key] || camp.BoxedIn():
		case crc32.ChecksumIEEE([]byte(key))%10 == 0:
			setups.Held = append(setups.Held, camp)
		default:
			setups.Training = append(setups.Training, camp)
		}
	}
	return setups, nil
}

// Draw picks one of some setups, mirrored half the time.
func Draw(camps []habit.Camp, chance *game.Chance) habit.Camp {
	camp := game.Pick(chance, camps)
	if chance.Below(2) == 0 {
		return camp.Mirrored()
	}
	return camp
}

// ParseCamp reads forty of Gravon's letters, front row first.
func ParseCamp(line string) (camp habit.Camp, _ error) {
	if len(line) != habit.Rows*classic.Size || strings.TrimLeft(line, letters) != "" {
		return camp, fmt.Errorf("%.50q is not forty letters from A to M", line)
	}
	for i, letter := range line {
		camp[habit.Rows-1-i/classic.Size][i%classic.Size] = classic.Rank(strings.IndexRune(letters, letter))
	}
	return camp, nil
}

// eitherWay is the same for a camp and its mirror.
func eitherWay(camp habit.Camp) string {
	return min(fmt.Sprintf("%d", camp), fmt.Sprintf("%d", camp.Mirrored()))
}

// HumanGames replays the games between people.
func HumanGames(data string) ([]*match.Match, error) {
	paths, _ := filepath.Glob(filepath.Join(data, "gravon", "*.xml")) // only a bad pattern fails
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no games in gravon", data)
	}
	var games []*match.Match
	for _, path := range paths {
		file, err := record.Read(path)
		if err != nil {
			return nil, err
		}
		played, err := file.Replay()
		if err != nil {
			return nil, err
		}
		games = append(games, played)
	}
	return games, nil
}
