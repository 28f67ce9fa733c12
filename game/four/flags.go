package four

import (
	"math"

	"dinotable/game"
	"dinotable/internal/skirmish"
)

// The rules that only this game refuses by.
const (
	RuleBearer   game.Rule = "bearer"
	RuleTower    game.Rule = "tower"
	RuleTowerKey game.Rule = "tower_key"
	RuleHand     game.Rule = "hand"
	RuleRecruits game.Rule = "recruits"
)

// A flag is a token on a square, and whoever stands there bears it.
func (s *state) carry(move game.Move) {
	s.Tokens.Put(move.To, s.Tokens.At(move.To)|s.Tokens.At(move.From))
	s.Tokens.Put(move.From, 0)
}

// brokenByCarrying names the rule of the flags that a move breaks, if any. They are all public.
func (s *state) brokenByCarrying(move game.Move) game.Rule {
	switch flags := s.Tokens.At(move.From); {
	case move.To == s.Keep && !flags.Has(s.Now.Turn):
		return RuleTower
	case flags != 0 && !s.Adjoins(move):
		return RuleBearer
	case move.To == s.Keep && !s.HasKey(s.Now.Turn):
		return RuleTowerKey
	}
	return ""
}

func (s *state) mayCarry(move game.Move) bool { return s.brokenByCarrying(move) == "" }

func (s *state) checkCarrying(move game.Move) error {
	switch s.brokenByCarrying(move) {
	case RuleTower:
		return RuleTower.Refuse("Only a piece that carries your own flag can climb the tower.")
	case RuleBearer:
		return RuleBearer.Refuse("A piece with a flag goes just one square at a time.")
	case RuleTowerKey:
		return game.Grounds{Rule: RuleTowerKey}.Refuse("The tower is locked. Win more battles to get its key.")
	}
	return nil
}

func (s *state) mayHand(move game.Move) bool {
	taker := s.Board.At(move.To)
	return s.Tokens.At(move.From) != 0 && s.Adjoins(move) && !taker.Empty() && !s.Hostile(s.Now.Turn, taker)
}

func (s *state) hand(move game.Move) ([]game.Event, error) {
	if err := s.CheckOwn(move.From); err != nil {
		return nil, err
	}
	if !s.mayHand(move) {
		return nil, RuleHand.Refuse("Pass a flag from the piece that has it to a friend right next to it.")
	}
	handed := Handed{By: s.Now.Turn, Move: move, Flags: s.Tokens.At(move.From)}
	s.carry(move)
	s.Linger()
	return []game.Event{handed}, nil
}

func (s *state) checkRecruiting() error {
	switch player := s.Now.Turn; {
	case s.Recruits[player] == 0:
		return RuleRecruits.Variant("unearned").Refuse("You haven't earned a recruit yet.")
	case !s.Board.At(Barracks(player)).Empty():
		return RuleRecruits.Variant("square").Refuse("A recruit needs the middle of your camp to be empty.")
	}
	return nil
}

// recruit shows the piece to everybody, who would else learn it from what is left of the fallen.
func (s *state) recruit(rank skirmish.Rank) ([]game.Event, error) {
	player := s.Now.Turn
	if err := s.checkRecruiting(); err != nil {
		return nil, err
	}
	fallen := &s.Fallen[player][rank]
	if *fallen == 0 {
		fallen = &s.FallenUnseen[player][rank]
	}
	if *fallen == 0 {
		return nil, RuleRecruits.Variant("rank").RefuseInSecret("You can only recruit a piece that's out.")
	}
	*fallen--
	s.Recruits[player]--
	s.calls[player] = s.calls[player]%math.MaxUint8 + 1
	piece := skirmish.Piece{Kind: s.Kind(rank), Side: player, Seen: true, Origin: Barracks(player), Call: s.calls[player]}
	s.Board.Put(piece.Origin, piece)
	s.Linger()
	return []game.Event{Recruited{Piece: piece}}, nil
}

// otherDeeds lists what the player on turn can do besides moving.
func (s *state) otherDeeds() (deeds []skirmish.Deed) {
	player := s.Now.Turn
	for from := range s.Pieces(player) {
		if s.Tokens.At(from) == 0 {
			continue
		}
		for to := range s.Steps(from) {
			if move := (game.Move{From: from, To: to}); s.mayHand(move) {
				deeds = append(deeds, skirmish.Deed{Verb: skirmish.Hand, Move: move})
			}
		}
	}
	if s.Recruits[player] > 0 && s.in(player) && s.checkRecruiting() == nil {
		for _, rank := range s.Army.Ranks() {
			if s.Fallen[player][rank]+s.FallenUnseen[player][rank] > 0 {
				deeds = append(deeds, skirmish.Deed{Verb: skirmish.Recruit, Rank: rank})
			}
		}
	}
	return deeds
}
