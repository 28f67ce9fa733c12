package classicbot

import "dinotable/internal/roster"

// Ladder lists the rungs of classic.
func Ladder() roster.Ladder {
	return roster.Ladder{
		{Style: roster.Playful, Rating: 400, Named: roster.Hatchling},
		{Style: roster.Gambler, Rating: 530},
		{Style: roster.Bold, Rating: 660, Named: roster.Easy},
		{Style: roster.Careful, Rating: 820},
		{Style: roster.Bluffer, Rating: 980},
		{Style: roster.Bold, Rating: 1140},
		{Style: roster.Ambusher, Rating: 1300},
		{Style: roster.Steady, Rating: 1460, Named: roster.Medium},
		{Style: roster.Gambler, Rating: 1610},
		{Style: roster.Careful, Rating: 1760},
		{Style: roster.Bluffer, Rating: 1910},
		{Style: roster.Champion, Rating: 2060, Named: roster.Hard},
	}
}
