package classicbot

import (
	"dinotable/game"
	"dinotable/game/bot/internal/think"
	"dinotable/internal/roster"
)

// Rungs is classic's ladder. The low rungs are weak as a child is: they forget what a piece
// was, and rush at the nearest enemy with no thought for the reply.
var Rungs = think.Rungs[Temper]{
	{Rating: 400, Style: roster.Playful, Named: roster.Hatchling, Temper: Temper{Forgets: 80, Impulse: 100, Whim: 45}},
	{Rating: 480, Style: roster.Gambler, Temper: Temper{Forgets: 40, Impulse: 82, Whim: 12, Warmth: 1.5}},
	{Rating: 580, Style: roster.Bold, Named: roster.Easy, Temper: Temper{Forgets: 25, Impulse: 100, Whim: 8}},
	{Rating: 690, Style: roster.Careful, Temper: Temper{Forgets: 25, Impulse: 71, Whim: 8, Warmth: 1}},
	{Rating: 780, Style: roster.Bluffer, Temper: Temper{Forgets: 25, Impulse: 43, Whim: 8, Warmth: 1}},
	{Rating: 880, Style: roster.Bold, Temper: Temper{Forgets: 25, Impulse: 38, Whim: 8, Warmth: 1}},
	{Rating: 1030, Style: roster.Ambusher, Temper: Temper{Forgets: 20, Impulse: 25, Whim: 8, Warmth: 1}},
	{Rating: 1150, Style: roster.Steady, Named: roster.Medium, Temper: Temper{Forgets: 18, Impulse: 15, Whim: 8, Warmth: 1}},
	{Rating: 1230, Style: roster.Gambler, Temper: Temper{Forgets: 10, Impulse: 7, Whim: 8, Warmth: 1}},
	{Rating: 1360, Style: roster.Champion, Named: roster.Hard},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Classic, Rungs.Ladder() }
