package classicbot

import (
	"dinotable/game/bot/internal/think"
	"dinotable/internal/roster"
)

// Rungs is classic's ladder. The low rungs are weak as a child is: they forget what a piece
// was, and rush at the nearest enemy with no thought for the reply.
var Rungs = think.Rungs[Temper]{
	{Rating: 400, Style: roster.Playful, Named: roster.Hatchling, Temper: Temper{Forgets: 80, Impulse: 100, Whim: 45}},
	{Rating: 530, Style: roster.Gambler, Temper: Temper{Forgets: 80, Impulse: 85, Whim: 45, Warmth: 1.5}},
	{Rating: 660, Style: roster.Bold, Named: roster.Easy, Temper: Temper{Forgets: 25, Impulse: 100, Whim: 8}},
	{Rating: 820, Style: roster.Careful, Temper: Temper{Forgets: 25, Impulse: 70, Whim: 8, Warmth: 1}},
	{Rating: 980, Style: roster.Bluffer, Temper: Temper{Forgets: 25, Impulse: 50, Whim: 8, Warmth: 1}},
	{Rating: 1140, Style: roster.Bold, Temper: Temper{Forgets: 25, Impulse: 35, Whim: 8, Warmth: 1}},
	{Rating: 1300, Style: roster.Ambusher, Temper: Temper{Forgets: 20, Impulse: 20, Whim: 8, Warmth: 1}},
	{Rating: 1460, Style: roster.Steady, Named: roster.Medium, Temper: Temper{Forgets: 20, Impulse: 10, Whim: 8, Warmth: 1}},
	{Rating: 1610, Style: roster.Gambler, Temper: Temper{Forgets: 10, Impulse: 4, Whim: 8, Warmth: 1}},
	{Rating: 1760, Style: roster.Careful, Temper: Temper{Forgets: 5, Warmth: 1}},
	{Rating: 1910, Style: roster.Bluffer, Temper: Temper{Warmth: 0.7}},
	{Rating: 2060, Style: roster.Champion, Named: roster.Hard},
}
