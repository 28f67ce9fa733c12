// Package policy owns how promising each classic move is, apart from the fights that a
// search finds. It only measures the board: who can beat whom, and how far apart they stand.
// What those facts are worth is a net's weights, learned from the results of games.
package policy

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/classic"
)

// foe is an enemy that some soldier of the seat can get to.
type foe struct {
	*belief.Piece
	steps   core.Chart
	mobile  bool    // it is known to be a soldier
	seal    float32 // the chance that the Flag is beside it
	versus  [classic.Bomb]matchup
	hunters core.Set // the seat's soldiers who would likely beat it
}

// matchup is how one of the seat's ranks stands to a foe.
type matchup struct {
	wins, ties float32      // the chances, in an attack on him
	threat     float32      // the chance that he wins an attack
	gain       worth.Points // by an attack on him
	bearing    bearing
}

// A bearing sums a matchup up.
type bearing int

const (
	seenPrey bearing = iota
	seenPeer
	seenThreat
	seenBomb
	spyAndMarshal // whoever attacks wins
	surelyWeaker  // from here on he is hidden, and has moved
	likelyWeaker
	doubtful
	likelyStronger
	stillPaying // from here on he has never moved
	stillCostly
	stillRuinous
	bearings
)

// survey is the measurements of one position.
type survey struct {
	*belief.Picture
	rules       *classic.Rules
	own, theirs *worth.Tariff
	vacant      core.Set
	soldiers    core.Set // the seat's
	enemies     core.Set
	foes        []foe
	foeAt       [core.Squares]*foe
	ranks       [classic.Bomb]core.Set // the seat's soldiers of each
	lethal      [classic.Bomb][horizon]core.Set
	home
	aims   [core.Squares]aims // of the soldier on each square
	wanted [core.Squares]want
}

func (s *survey) take(view *classic.View, picture *belief.Picture, prices *worth.Prices) {
	enemy := view.Seat.Opponent()
	s.Picture, s.rules, s.own, s.theirs = picture, &view.Rules, prices.Of(view.Seat, view.Seat), prices.Of(enemy, view.Seat)
	s.vacant, s.enemies, s.soldiers = picture.Vacant(), picture.Sides[enemy].Standing, core.Set{}
	s.ranks, s.foeAt, s.wanted = [classic.Bomb]core.Set{}, [core.Squares]*foe{}, [core.Squares]want{}
	for _, piece := range picture.Pieces {
		if piece.Side == view.Seat && piece.Rank.Soldier() {
			s.soldiers, s.ranks[piece.Rank] = s.soldiers.Or(core.Only(piece.At)), s.ranks[piece.Rank].Or(core.Only(piece.At))
		}
	}
	s.findFoes()
	s.surveyHome()
	s.foreseeThreats()
	for soldiers := s.soldiers; soldiers.Any(); {
		s.takeAim(s.At(soldiers.Pop()))
	}
}

func (s *survey) findFoes() {
	exposed := s.vacant.Or(s.soldiers).Grown().And(s.enemies)
	if count := exposed.Count(); cap(s.foes) < count {
		s.foes = make([]foe, count)
	}
	for s.foes = s.foes[:0]; exposed.Any(); {
		piece := s.At(exposed.Pop())
		s.foes = s.foes[:len(s.foes)+1]
		f := &s.foes[len(s.foes)-1]
		f.Piece, f.mobile, f.seal, s.foeAt[piece.At] = piece, piece.Moved || piece.Rank.Soldier(), 0, f
		f.steps.Flood(piece.At, s.vacant, s.soldiers)
		for beside := core.Around(piece.At).And(s.enemies); beside.Any(); {
			f.seal += s.At(beside.Pop()).Odds[classic.Flag]
		}
		s.match(f)
	}
}

func (s *survey) match(f *foe) {
	const (
		slight = 0.15 // of a rank's own worth
		sure   = 0.97
	)
	var fights [classic.Bomb]matchup
	for rank, odds := range &f.Odds {
		if odds > 0 {
			s.addRank(&fights, f, classic.Rank(rank), odds)
		}
	}
	f.hunters = core.Set{}
	for own := range fights {
		if fights[own].wins > likely {
			f.hunters = f.hunters.Or(s.ranks[own])
		}
		switch m := &fights[own]; {
		case f.Rank == classic.Bomb:
			m.bearing = seenBomb
		case f.Rank != classic.Unknown:
			m.bearing = [2][2]bearing{{seenPeer, seenThreat}, {seenPrey, spyAndMarshal}}[int(m.wins+0.5)][int(m.threat+0.5)]
		case f.Moved && m.wins > sure:
			m.bearing = surelyWeaker
		case f.Moved:
			m.bearing = likelyWeaker + bearing(min(2, m.threat/0.25))
		case m.gain > 0:
			m.bearing = stillPaying
		case m.gain > -slight*s.own.Life[own]:
			m.bearing = stillCostly
		default:
			m.bearing = stillRuinous
		}
	}
	f.versus = fights
}

// addRank counts one rank that a foe may have.
func (s *survey) addRank(fights *[classic.Bomb]matchup, f *foe, rank classic.Rank, odds float32) {
	const flagShare = 0.2 // or every unmoved piece would look like a prize
	life, secret := s.theirs.Life[rank], s.theirs.Secret[rank]
	if rank == classic.Flag {
		life *= flagShare + (1-flagShare)*odds
	}
	if f.Seen {
		secret = 0
	}
	for own := classic.Spy; own <= classic.Marshal; own++ {
		if !s.ranks[own].Any() {
			continue
		}
		m := &fights[own]
		switch m.gain += odds * secret; s.Outcomes[own][rank] {
		case game.AttackerWins:
			m.wins, m.gain = m.wins+odds, m.gain+odds*life
		case game.BothFall:
			m.ties, m.gain = m.ties+odds, m.gain+odds*(life-s.own.Life[own])
		default:
			m.gain -= odds * s.own.Life[own]
		}
		if rank.Soldier() && s.Outcomes[rank][own] == game.AttackerWins {
			m.threat += odds
		}
	}
}
