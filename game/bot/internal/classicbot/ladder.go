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
	{Rating: 500, Style: roster.Gambler, Temper: Temper{Forgets: 40, Impulse: 82, Whim: 12, Warmth: 1.5}},
	{Rating: 600, Style: roster.Bold, Named: roster.Easy, Temper: Temper{Forgets: 25, Impulse: 100, Whim: 8}},
	{Rating: 700, Style: roster.Careful, Temper: Temper{Forgets: 25, Impulse: 69, Whim: 8, Warmth: 1}},
	{Rating: 800, Style: roster.Bluffer, Temper: Temper{Forgets: 25, Impulse: 42, Whim: 8, Warmth: 1}},
	{Rating: 900, Style: roster.Bold, Temper: Temper{Forgets: 25, Impulse: 32, Whim: 8, Warmth: 1}},
	{Rating: 1000, Style: roster.Ambusher, Temper: Temper{Forgets: 20, Impulse: 19, Whim: 8, Warmth: 1}},
	{Rating: 1100, Style: roster.Steady, Named: roster.Medium, Temper: Temper{Forgets: 18, Impulse: 9, Whim: 8, Warmth: 1}},
	{Rating: 1190, Style: roster.Gambler, Temper: Temper{Forgets: 6, Impulse: 2, Whim: 8, Warmth: 0.9}},
	{Rating: 1280, Style: roster.Bluffer, Temper: Temper{Warmth: 0.55}},
	{Rating: 1370, Style: roster.Champion, Named: roster.Hard},
}

// Ladder names the game, and lists its rungs.
func Ladder() (game.Kind, roster.Ladder) { return game.Classic, Rungs.Ladder() }
