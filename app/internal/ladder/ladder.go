// Package ladder owns the computer players as a family meets them: the robot on each rung of
// a game's ladder, a person's rating, and the rung that is her match.
package ladder

import (
	"slices"
	"sync"

	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/internal/roster"
)

// Robot is a computer player's name and face. It has the same style in every game.
type Robot struct {
	Name string
	Face assets.Picture
}

var named = map[bot.Level]Robot{
	bot.Random: {"Dizzy", "bot-random"}, bot.Hatchling: {"Pip", "bot-hatchling"}, bot.Easy: {"Robby", "bot-easy"},
	bot.Medium: {"Gizmo", "bot-medium"}, bot.Hard: {"Titan", "bot-hard"},
}

// byStyle fills the rungs between the named levels: the first of a style below Medium, and the last above it.
var byStyle = map[roster.Style][]Robot{
	roster.Gambler:  {{"Lucky", "bot-lucky"}, {"Jinx", "bot-jinx"}},
	roster.Careful:  {{"Shelly", "bot-shelly"}, {"Otto", "bot-otto"}},
	roster.Bluffer:  {{"Trixie", "bot-trixie"}},
	roster.Bold:     {{"Rocky", "bot-rocky"}},
	roster.Ambusher: {{"Shadow", "bot-shadow"}},
}

// Rung is one computer player of one game.
type Rung struct {
	Robot
	Number int // from 1; the random level is on no rung, and has 0
	Level  bot.Level
	Style  roster.Style
	Rating Rating
}

// Ladder is a game's rungs, weakest first.
type Ladder []Rung

// built holds a Ladder for each game.Kind, since a rating looks one up for every result.
var built sync.Map

// Of returns a game's ladder, which must not be changed.
func Of(kind game.Kind) Ladder {
	kept, found := built.Load(kind)
	if !found {
		kept, _ = built.LoadOrStore(kind, build(kind))
	}
	ladder, _ := kept.(Ladder)
	return ladder
}

func build(kind game.Kind) Ladder {
	rungs := roster.Players.LadderOf(kind)
	ladder := make(Ladder, len(rungs))
	for i, rung := range rungs {
		ladder[i] = Rung{named[bot.Level(rung.Named)], i + 1, bot.Level(rungs.Level(i)), rung.Style, Rating(rung.Rating)}
		switch robots := byStyle[rung.Style]; {
		case rung.Named != "":
		case i < rungs.Index(roster.Medium):
			ladder[i].Robot = robots[0]
		default:
			ladder[i].Robot = robots[len(robots)-1]
		}
	}
	return ladder
}

// At finds a level in a game, by its name or its number.
func At(kind game.Kind, level bot.Level) Rung {
	if level == bot.Random {
		return Rung{Robot: named[level], Level: level}
	}
	return Of(kind)[roster.Players.LadderOf(kind).Index(roster.Level(level))]
}

// Named lists the rungs that the named levels play as.
func (l Ladder) Named() []Rung {
	return slices.DeleteFunc(slices.Clone(l), func(rung Rung) bool { return !slices.Contains(bot.Levels(), rung.Level) })
}
