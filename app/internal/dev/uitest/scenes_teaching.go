package uitest

import (
	"fmt"
	"strings"

	"dinotable/game"
	"dinotable/widgets"
)

// Pupils is a class list, as it would be pasted.
func Pupils(count int) string {
	first := strings.Fields("Amira Ben Chloé Daan Elif Finn Greta Hugo Inés Jonas Kofi Lena Mateo Noor Oskar Priya Quinn Rosa Sami Tess")
	var list strings.Builder
	for i := range count {
		fmt.Fprintf(&list, "%s %c\n", first[i%len(first)], 'B'+i/len(first))
	}
	return list.String()
}

func withPupils(count int, steps string) func(*Driver) {
	return func(d *Driver) {
		d.Desktop.Clipboard = Pupils(count)
		script("learn, tournaments, new, paste, " + steps)(d)
	}
}

// Blundered is a finished game of classic in which Red's General walks into a Bomb that she has seen.
func Blundered() string {
	return Staged(game.Classic, `actions = ["f7-e7", "a7-a8", "e6-e7", "a8-a7", "resign"]`, "", "a10=bFl b10=bSc c10=bSe a7=bCa e7=bBo f7=rSc e6=rGe j2=rMi j1=rFl")
}

func reviewing(steps string) func(*Driver) {
	return func(d *Driver) {
		d.OpenText(Blundered())
		script(steps)(d)
	}
}

// voting has some devices join at the end of some steps, and each press its own spots.
func voting(steps, then string, votes ...string) func(*Driver) {
	return func(d *Driver) {
		script(steps + ", class, play, " + then)(d)
		for _, vote := range votes {
			voter := d.Voter()
			for spot := range strings.SplitSeq(vote, ", ") {
				d.Wait(Pause)
				voter.Sync()
				voter.Tap(widgets.SpotName(spot))
			}
		}
	}
}

const (
	ownLine     = "Dinosaurs take one step at a time."
	ownQuestion = "Which piece never moves?"
)

// TeachersOwn reports whether a text is one that the scenes type, or its beginning. It stays as typed in any language.
func TeachersOwn(text string) bool {
	text = strings.TrimSuffix(text, "…")
	return strings.HasPrefix(ownLine, text) || strings.HasPrefix(ownQuestion, text)
}

func teachingScenes() []Scene {
	const (
		writing = "learn, learn triumph, material, new, done, "
		written = writing + "type " + ownLine + ", say, maybe moves, add step, maybe moves, type " + ownQuestion + ", type A rock, type The T. rex, type The Pterodactyl, question, choice, "
		played  = "start, game 1, first won, game 2, draw, game 3, second won, "
	)
	return []Scene{
		{"own-position", script("learn, learn triumph, material, new")},
		{"own-writer", script(written + "maybe moves, add step")},
		{"own-question", script(written + "question")},
		{"own-preview", script(written + "preview, next")},
		{"own-shelf", script(written + "type First steps, save, ok, back, settle")},
		{"own-questions", script("learn, learn classic, stage, worksheet")},
		{"course-path", script("learn, learn classic, course")},
		{"course-shelf", script("learn, learn classic, course, courses, settle")},
		{"course-editor", script("learn, learn classic, course, courses, edit")},
		{"puzzle-list", script("learn, puzzles")},
		{"puzzle-quest", script("learn, puzzles, puzzle 26, settle")},
		{"puzzle-triumph", script("learn, learn triumph, puzzles, puzzle 14, settle, hint")},
		{"puzzle-magajaja", script("learn, learn magajaja, puzzles, puzzle 27, settle")},
		{"puzzle-classic", script("learn, learn classic, puzzles, puzzle 28, settle, hint, answer, settle")},
		{"turning-review", reviewing("last")},
		{"turning-moment", reviewing("turning")},
		{"tournament-names", withPupils(29, "")},
		{"tournament-round", withPupils(29, played)},
		{"tournament-result", withPupils(5, "start, game 1")},
		{"tournament-table", withPupils(29, played+"table, present")},
		{"tournament-small", withPupils(6, played+"table")},
		{"tournament-here", withPupils(29, "start, players, player 3")},
		{"class-game", script("learn, learn magajaja, class game, play, settle")},
		{"class-setting", script("quest, play, settle, settings, settings tab screen")},
		{"class-code", script("learn, learn magajaja, class game, play, settle, class")},
		{"class-tally", voting("learn, learn classic, puzzles, puzzle 1, settle, present", "", "h9", "h8", "h9")},
		{"class-question", voting(written+"preview, present", "next", "answer 1", "answer 2", "answer 1")},
	}
}
