package lesson

import (
	"dinotable/game/match"
	"dinotable/game/record"
)

// MostBranches is how many a study has room for.
const MostBranches = 4

// Branches referees a study's branches and drawings, given its game. A fault's error gives its line.
func Branches(of Game, file *record.Record, played *match.Match) ([]*match.Match, error) {
	if len(file.Branches) > MostBranches {
		return nil, file.ItemError("branches", MostBranches, "a study has room for %d", MostBranches)
	}
	branches, err := file.ReplayBranches(played)
	if err != nil {
		return nil, err
	}
	lines := append([]*match.Match{played}, branches...)
	for i, drawing := range file.Drawings {
		switch {
		case drawing.Branch < 0 || drawing.Branch >= len(lines):
			return nil, file.ItemError("drawings", i, "there is no branch %d", drawing.Branch)
		case drawing.After < 0 || drawing.After > lines[drawing.Branch].Played():
			return nil, file.ItemError("drawings", i, "after: it must be from 0 to %d", lines[drawing.Branch].Played())
		}
		if err := checkMarks(of, file, played, drawing.Marks); err != nil {
			return nil, file.ItemError("drawings", i, "%v", err)
		}
	}
	return branches, nil
}
