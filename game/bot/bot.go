// Package bot owns the computer players. A bot is handed one seat's knowledge and
// a seed, and keeps nothing between turns: it cannot cheat, and it chooses the
// same again after an undo or a resume.
package bot

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/bot/internal/electronicbot"
	"dinotable/game/bot/internal/fourbot"
	"dinotable/game/bot/internal/legendsbot"
	"dinotable/game/bot/internal/magajajabot"
	"dinotable/game/bot/internal/questbot"
	"dinotable/game/bot/internal/tactics"
	"dinotable/game/bot/internal/triumphbot"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

func init() {
	roster.Players.Add(roster.Judging(roster.NewPlayer(questbot.Choose, questbot.Hint), questbot.Judge, questbot.Luck).Climbing(questbot.Ladder()))
	roster.Players.Add(roster.Judging(roster.NewPlayer(triumphbot.Choose, triumphbot.Hint), triumphbot.Judge, triumphbot.Luck).Climbing(triumphbot.Ladder()))
	roster.Players.Add(roster.Judging(roster.NewPlayer(magajajabot.Choose, magajajabot.Hint), magajajabot.Judge, magajajabot.Luck).Climbing(magajajabot.Ladder()))
	strategist := roster.NewPlayer(classicbot.Choose, classicbot.Hint)
	strategist.AcceptsDraw = classicbot.AcceptsDraw
	roster.Players.Add(roster.Judging(strategist, classicbot.Judge, classicbot.Luck).Climbing(classicbot.Ladder()))
	roster.Players.Add(tactics.Player(electronicbot.Lore))
	roster.Players.Add(tactics.Player(fourbot.Lore))
	roster.Players.Add(tactics.Player(legendsbot.Lore))
}

// Level is a computer player's strength: one of the named levels, or the number of a rung on its
// game's ladder, from "1" up. A number above the top rung plays as the top, which is Hard.
type Level string

// The levels.
const (
	Random    Level = "random"
	Hatchling       = Level(roster.Hatchling)
	Easy            = Level(roster.Easy)
	Medium          = Level(roster.Medium)
	Hard            = Level(roster.Hard)
)

// Levels lists the named levels, weakest first.
func Levels() []Level { return []Level{Random, Hatchling, Easy, Medium, Hard} }

// UnmarshalText reads a level's name, or a rung's number.
func (l *Level) UnmarshalText(text []byte) error {
	word := strings.TrimSpace(string(text))
	switch number, _ := strconv.Atoi(word); { // one too large to hold is read as the largest
	case number > 0:
		*l = Level(strconv.Itoa(number))
		return nil
	case strings.ContainsAny(word, "0123456789") && strings.Trim(word, "0123456789+-.,") == "":
		return fmt.Errorf("%.40q is not a rung: they are whole numbers, from 1 up", word)
	}
	return game.ParseWord(l, text, Levels()...)
}

// SeedFor derives a bot's seed for one moment of a game, from which the game's
// own seed cannot be worked out.
func SeedFor(seed game.Seed, played int) game.Seed { return seed.For("bot " + strconv.Itoa(played)) }

// Budget bounds the thinking of the levels that search.
type Budget struct {
	// Nodes is the most positions to look at. With no Time, the search keeps
	// to one core, and the same seed gives the same choice.
	Nodes int
	// Time is the longest to think. If both are 0, the search is a glance.
	Time time.Duration
	// Cores is how many to think on; 0 is all of them.
	Cores int
}

// Choose returns one of the view's legal actions; the seat must be on turn. It
// answers at once when the context ends. A game that has no player is played at random.
func (l Level) Choose(ctx context.Context, known game.Knowledge, seed game.Seed, budget Budget) game.Action {
	d := decision(known, seed.Chance("choice"), budget)
	if player, found := roster.Players.For(known.View); found && l != Random {
		ladder := player.Rungs()
		return player.Choose(ctx, d, ladder.Level(ladder.Index(roster.Level(l))))
	}
	return game.Pick(d.Chance, known.View.Legal())
}

// Advice is a hint: a legal action, and why.
type Advice struct {
	Action game.Action
	Reason Reason
}

// Hint says what Hard would do in the asker's seat, which must be on turn in a
// game that has a player. It is as secret as the knowledge that it comes from.
func Hint(ctx context.Context, known game.Knowledge, seed game.Seed, budget Budget) Advice {
	player, found := roster.Players.For(known.View)
	if !found {
		panic("bot: no hints for this game")
	}
	action, reason := player.Hint(ctx, decision(known, seed.Chance("hint"), budget))
	return Advice{action, Reason(reason)}
}

// AcceptsDraw answers another seat's offer of a draw, alike at every level. It takes
// no seed, so asking again gets the same answer.
func AcceptsDraw(ctx context.Context, known game.Knowledge) bool {
	player, _ := roster.Players.For(known.View)
	return player.AcceptsDraw != nil && player.AcceptsDraw(ctx, known)
}

func decision(known game.Knowledge, chance game.Chance, budget Budget) roster.Decision[game.View] {
	return roster.Decision[game.View]{View: known.View, Events: known.Events, Chance: &chance, Budget: roster.Budget(budget)}
}

// Odds gives the chance, from 0 to 1, that a hidden piece has each rank.
type Odds [classic.Unknown]float32

// Beliefs returns what the hard level makes of each piece that is hidden from
// a seat. It is empty in the other games.
func Beliefs(known game.Knowledge) map[game.Square]Odds {
	view, ok := known.View.(classic.View)
	if !ok {
		return nil
	}
	beliefs := map[game.Square]Odds{}
	for at, odds := range classicbot.Picture(context.Background(), &view, known.Events).HiddenOdds() {
		beliefs[at] = Odds(odds)
	}
	return beliefs
}
