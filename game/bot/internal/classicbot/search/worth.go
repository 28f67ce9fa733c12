package search

import (
	"math"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/classic"
)

// score is a gain in points, of which a Sergeant is worth 28. The weights in
// this package come from play between versions of it.
type score = float32

const victory score = 20_000

func pow(base, power float32) float32 { return float32(math.Pow(float64(base), float64(power))) }

const (
	rung        = 1.88  // how much dearer a rank is than the one below
	secrecy     = 0.145 // the share of the best soldier's worth that lies in being hidden
	smallSecret = 0.17  // what is left of that share for the weakest
	curiosity   = 0.65  // what an enemy's secret is worth, against one of the seat's own
	spyShare    = 0.3   // of the best soldier's worth, while the enemy's Marshal lives
	scoutWorth  = 18
	minerWorth  = 35 // and more once there are fewer than fewMiners
	fewMiners   = 4
	bombWorth   = 5 // and more if it seals the Flag
	bombSecret  = 16
	leadScale   = 165  // a Flag's worth, before the state of the game is counted
	tradeKeen   = 0.33 // how fast a lead makes trades attractive
)

// worth prices one side's pieces by what remains on the board.
type worth struct {
	count  belief.Odds // how many of each rank stand on the board
	hidden belief.Odds // and how many of those are unseen
	life   [classic.Unknown]score
	secret [classic.Unknown]score // what showing a piece costs

	soldiers, material float32 // their number, and their worth before any scaling
}

func (w *worth) has(rank classic.Rank) bool { return w.count[rank] > 0.5 }

// price makes each rank dearer than the one below only if it fares better
// against some enemy that is left.
func (w *worth) price(enemy *worth) {
	const sergeant, idleRung = 28, 1.12
	life := score(sergeant) / 1.2
	w.life[classic.Miner] = life
	for rank := classic.Sergeant; rank <= classic.Marshal; rank++ {
		switch gained := enemy.count[rank] + enemy.count[rank-1]; {
		case rank == classic.Sergeant:
			life *= 1.2
		case gained > 0.5:
			life *= rung
		default:
			life *= idleRung
		}
		w.life[rank] = life
	}
	w.life[classic.Spy], w.life[classic.Scout] = 10, scoutWorth
	if enemy.has(classic.Marshal) {
		w.life[classic.Spy] = spyShare * life
	}
	if enemy.has(classic.Bomb) {
		w.life[classic.Miner] = minerWorth * max(1, fewMiners/(w.count[classic.Miner]+0.3))
	}
	w.life[classic.Bomb] = bombWorth

	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		share := secrecy * (smallSecret + (1-smallSecret)*w.life[rank]/life)
		w.secret[rank] = share * w.life[rank]
		w.soldiers += w.count[rank]
		w.material += w.count[rank] * w.life[rank]
	}
	w.secret[classic.Spy] = 0.3 * w.life[classic.Spy]
	w.secret[classic.Bomb] = bombSecret
	// A secret is worth little once few pieces share it.
	var unseen float32
	for _, count := range w.hidden {
		unseen += count
	}
	for rank := classic.Spy; rank <= classic.Marshal; rank++ {
		w.secret[rank] *= min(1, (unseen-w.hidden[classic.Bomb])/14)
	}
}

func (w *worth) scale(by float32) {
	for rank := range w.life {
		w.life[rank] *= by
		w.secret[rank] *= by
	}
}

// priceArmies returns both sides' prices, and the seat's chance of winning.
func priceArmies(pieces []*belief.Piece, seat game.Seat) (prices [2]worth, prospects float32) {
	for _, piece := range pieces {
		for rank, odds := range piece.Odds {
			if prices[piece.Side].count[rank] += odds; !piece.Seen {
				prices[piece.Side].hidden[rank] += odds
			}
		}
	}
	own, enemy := &prices[seat], &prices[seat.Opponent()]
	own.price(enemy)
	enemy.price(own)

	ratio := (own.material + 1) / (enemy.material + 1)
	prospects = 1 / (1 + pow(ratio, -4))
	// Whoever is ahead is glad to trade.
	keen := pow(max(0.5, min(ratio, 2.5)), tradeKeen/2)
	own.scale(1 / keen)
	enemy.scale(keen)
	for rank := range enemy.secret {
		enemy.secret[rank] *= curiosity
	}

	enemy.life[classic.Flag] = min(1500, leadScale/prospects)
	own.life[classic.Flag] = max(2600, min(5000, leadScale/(1-prospects)))
	for _, side := range []*worth{own, enemy} {
		if side.soldiers < 1.5 { // losing the last soldier loses the game
			for rank := classic.Spy; rank <= classic.Marshal; rank++ {
				side.life[rank] += side.life[classic.Flag]
			}
		}
	}
	return prices, prospects
}
