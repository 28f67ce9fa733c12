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
	{Rating: 510, Style: roster.Gambler, Temper: Temper{Forgets: 40, Impulse: 82, Whim: 12, Warmth: 1.5}},
	{Rating: 610, Style: roster.Bold, Named: roster.Easy, Temper: Temper{Forgets: 25, Impulse: 100, Whim: 8}},
	{Rating: 790, Style: roster.Careful, Temper: Temper{Forgets: 25, Impulse: 61, Whim: 8, Warmth: 1}},
	{Rating: 900, Style: roster.Bluffer, Temper: Temper{Forgets: 25, Impulse: 43, Whim: 8, Warmth: 1}},
	{Rating: 1020, Style: roster.Bold, Temper: Temper{Forgets: 25, Impulse: 36, Whim: 8, Warmth: 1}},
	{Rating: 1140, Style: roster.Ambusher, Temper: Temper{Forgets: 20, Impulse: 25, Whim: 8, Warmth: 1}},
	{Rating: 1260, Style: roster.Steady, Named: roster.Medium, Temper: Temper{Forgets: 18, Impulse: 15, Whim: 8, Warmth: 1}},
	{Rating: 1360, Style: roster.Gambler, Temper: Temper{Forgets: 10, Impulse: 5, Whim: 8, Warmth: 1}},
	{Rating: 1490, Style: roster.Champion, Named: roster.Hard},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Classic, Rungs.Ladder() }
