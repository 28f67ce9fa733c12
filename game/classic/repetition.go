package classic

import (
	"hash/maphash"
	"slices"

	"dinotable/game"
)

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
