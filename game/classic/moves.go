package classic

import (
	"cmp"
	"hash/maphash"
	"iter"
	"slices"

	"dinotable/game"
)

// The rules that only classic Stratego refuses by.
const (
	RuleStraight    game.Rule = "straight"
	RuleLake        game.Rule = "lake"
	RuleNoJumping   game.Rule = "no_jumping"
	RuleScoutStrike game.Rule = "scout_strike"
	RuleTwoSquares  game.Rule = "two_squares"
	RuleMoreSquares game.Rule = "more_squares"
	RuleRescue      game.Rule = "rescue"
)

// checkMove tries what any onlooker could see before what depends on the rank,
// so that as few refusals as possible betray a piece.
func (s *state) checkMove(move game.Move) error {
	if s.rescuing {
		return RuleRescue.Variant("first").Refuse("Rescue a piece first, or pass.")
	}
	piece := s.board.At(move.From)
	if !piece.BelongsTo(s.status.Turn) {
		return game.RuleOwnPiece.Refuse("Choose one of your own pieces.")
	}
	if err := s.checkWay(move); err != nil {
		return err
	}
	far := move.From.Distance(move.To) > 1
	switch {
	case !piece.Rank.Soldier():
		return game.RuleImmobile.Variant("bomb_or_flag").RefuseInSecret("Bombs and the Flag never move.")
	case far && piece.Rank != Scout:
		return game.RuleOneStep.Variant("soldier").RefuseInSecret("Only a Scout can go more than one square.")
	case s.strikesFromAfar(move):
		return game.Grounds{Rule: RuleScoutStrike}.RefuseInSecret("In this game a Scout can only attack a piece right next to it.")
	}
	refuse := game.Grounds.Refuse
	if far { // only a Scout gets this far with a run
		refuse = game.Grounds.RefuseInSecret
	}
	switch s.repeats(move) {
	case RuleTwoSquares:
		return refuse(game.Grounds{Rule: RuleTwoSquares, Limit: s.rules.TwoSquares}, "No more back and forth. %d turns in a row is the most.", s.rules.TwoSquares)
	case RuleMoreSquares:
		return refuse(game.Grounds{Rule: RuleMoreSquares}, "No endless chasing. The pieces have stood like that before.")
	}
	return nil
}

func (s *state) checkWay(move game.Move) error {
	if (move.From.Col == move.To.Col) == (move.From.Row == move.To.Row) {
		return RuleStraight.Refuse("Pieces move in a straight line: forward, back or sideways.")
	}
	for at := move.From; at != move.To; {
		at = towards(at, move.To)
		switch piece := s.board.At(at); {
		case Lake(at):
			return RuleLake.Refuse("Nobody can go into a lake, or over it.")
		case at != move.To && !piece.Empty():
			return RuleNoJumping.Refuse("You can't jump over a piece.")
		case piece.BelongsTo(s.status.Turn):
			return game.RuleOwnOccupied.Refuse("One of your own pieces is in the way.")
		}
	}
	return nil
}

// towards takes one step of a straight move.
func towards(at, goal game.Square) game.Square {
	return at.Plus(game.Square{Col: int8(cmp.Compare(goal.Col, at.Col)), Row: int8(cmp.Compare(goal.Row, at.Row))})
}

func (s *state) strikesFromAfar(move game.Move) bool {
	return !s.rules.ScoutStrike && move.From.Distance(move.To) > 1 && !s.board.At(move.To).Empty()
}

// repeats names the repetition rule that bars a move, if one does.
func (s *state) repeats(move game.Move) game.Rule {
	switch player := s.status.Turn; {
	case s.history.shuttles(player, move, s.rules.TwoSquares):
		return RuleTwoSquares
	case s.rules.MoreSquares && s.history.chasesInCircles(&s.board, player, move):
		return RuleMoreSquares
	}
	return ""
}

func (s *state) legalMoves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for from := range s.board.soldiers(s.status.Turn) {
			for to := range s.board.Lines(from, s.board.At(from).Rank.Reach()) {
				move := game.Move{From: from, To: to}
				if !s.strikesFromAfar(move) && s.repeats(move) == "" && !yield(move) {
					return
				}
			}
		}
	}
}

// history holds what the two repetition rules need to know of the past.
type history struct {
	kept      [2]*keptPosition
	latest    [2]game.Move
	crossings [2][Size - 1]int32 // turns in a row on which each border along the latest move was crossed
	position  fingerprint
}

// fingerprint identifies a position among those since the last fight. Pieces
// count by where they started, not by rank: else a bar would tell the chaser
// that two hidden pieces are alike.
type fingerprint uint64

var fingerprintSeed = maphash.MakeSeed()

func (f fingerprint) after(piece Piece, move game.Move) fingerprint {
	for _, at := range [2]game.Square{move.From, move.To} {
		f ^= fingerprint(maphash.Comparable(fingerprintSeed, [2]game.Square{piece.Origin, at}))
	}
	return f
}

// keptPosition is a list that successive states share.
type keptPosition struct {
	position fingerprint
	earlier  *keptPosition
}

func (k *keptPosition) has(position fingerprint) bool {
	for ; k != nil; k = k.earlier {
		if k.position == position {
			return true
		}
	}
	return false
}

// borders gives the span of borders that a straight move crosses, numbered
// along its row or column.
func borders(move game.Move) (first, end int8) {
	if move.From.Row == move.To.Row {
		return min(move.From.Col, move.To.Col), max(move.From.Col, move.To.Col)
	}
	return min(move.From.Row, move.To.Row), max(move.From.Row, move.To.Row)
}

// crossingsAfter counts the crossings that the player would have after a move.
func (h *history) crossingsAfter(player game.Seat, move game.Move) (counts [Size - 1]int32) {
	latest := h.latest[player]
	sameLine := latest.To == move.From && (latest.From.Row == latest.To.Row) == (move.From.Row == move.To.Row)
	for border, end := borders(move); border < end; border++ {
		counts[border] = 1
		if sameLine {
			counts[border] += h.crossings[player][border]
		}
	}
	return counts
}

// shuttles applies the two-squares rule.
func (h *history) shuttles(player game.Seat, move game.Move, limit int) bool {
	if limit == 0 || move.From != h.latest[player].To {
		return false
	}
	counts := h.crossingsAfter(player, move)
	return int(slices.Max(counts[:])) > limit
}

// chasesInCircles applies the more-squares rule.
func (h *history) chasesInCircles(board *Board, player game.Seat, move game.Move) bool {
	if h.kept[player] == nil || !board.At(move.To).Empty() || move == h.latest[player].Reversed() || !threatens(board, player, move.To) {
		return false
	}
	return h.kept[player].has(h.position.after(board.At(move.From), move))
}

func threatens(board *Board, player game.Seat, at game.Square) bool {
	for next := range Grid().Neighbours(at) {
		if board.At(next).BelongsTo(player.Opponent()) {
			return true
		}
	}
	return false
}

// record notes a move that the board already shows.
func (h *history) record(board *Board, player game.Seat, move game.Move, fight bool) {
	h.crossings[player] = h.crossingsAfter(player, move)
	h.latest[player] = move
	piece := board.At(move.To)
	h.position = h.position.after(piece, move)

	other := player.Opponent()
	if fight {
		h.kept = [2]*keptPosition{}
	} else if fled := move.From.Distance(h.latest[other].To) == 1; !fled {
		h.kept[other] = nil
	}
	if !piece.BelongsTo(player) || !threatens(board, player, move.To) {
		h.kept[player] = nil
	} else if !h.kept[player].has(h.position) { // else a chase to and fro would grow the list without end
		h.kept[player] = &keptPosition{position: h.position, earlier: h.kept[player]}
	}
}
