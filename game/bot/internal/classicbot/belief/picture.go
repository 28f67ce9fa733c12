package belief

import (
	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/core"
	"dinotable/game/classic"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// Reader is the learned weights that odds come from.
type Reader struct {
	Setups  *habit.Model
	Conduct neural.Net // nil goes by the setup alone
}

// Picture is a seat's reading of the game. It holds until its history observes another event.
type Picture struct {
	*History
	Seat   game.Seat
	Pieces []*Piece    // those on the board
	Still  [2]core.Set // each side's hidden pieces that have never moved, any of which may be its Flag

	puzzles []*Piece     // the enemies whose rank the seat does not know, the fallen too
	left    classic.Army // the ranks that they share
}

// The nets have learned from programs, and people are odder. These shares were chosen by their games.
const (
	eccentricity = 0.08 // of a prior, which is mere counting
	// Of the odds, which takes no notice of conduct. With few pieces the programs have firm habits that people lack.
	largeDoubt, smallDoubt = 0.3, 0.6
)

// Read gives every piece its odds. A history serves one seat, whose view must be of its latest moment.
func (r Reader) Read(h *History, view *classic.View) *Picture {
	p := h.overlay(view)
	if enemy := &h.Sides[view.Seat.Opponent()]; !enemy.fresh {
		r.readSetup(p)
		enemy.fresh = true
	}
	var (
		room [256]neural.Input
		pass neural.Pass
		side neural.Row
	)
	doubt := [2]float32{largeDoubt, smallDoubt}[neural.Bit(habit.Small(&h.rules.Army))]
	if r.Conduct != nil {
		side = r.Conduct.Sum(p.SideClues(room[:0]))
	}
	for _, piece := range p.puzzles {
		if r.Conduct != nil {
			sum := side
			r.Conduct.Add(&sum, h.describePiece(room[:0], piece))
			r.Conduct.Finish(&sum, &pass)
		}
		for rank, odds := range Revise(&piece.prior, &pass.Out) {
			piece.Odds[rank] = (1-doubt)*odds + doubt*piece.prior[rank]
		}
	}
	p.balance(func(piece *Piece) *Odds { return &piece.Odds })
	return p
}

// overlay adds the seat's own ranks. It takes the view's word for everything, as a position may be staged.
func (h *History) overlay(view *classic.View) *Picture {
	enemy := view.Seat.Opponent()
	p := &Picture{History: h, Seat: view.Seat, Pieces: make([]*Piece, 0, 2*len(h.Sides[enemy].army)), left: view.Rules.Army}
	for standing := core.Land.Without(h.Vacant()); standing.Any(); {
		piece := h.board[standing.Pop()]
		told := view.Board.At(piece.At.Place())
		if piece.Rank != told.Rank || piece.Moved != told.Moved {
			h.Sides[piece.Side].fresh = false
		}
		if piece.Rank, piece.Seen, piece.Moved = told.Rank, told.Seen, told.Moved; told.Seen {
			piece.shown = told.Rank
		}
		if piece.Exposure() == 0 {
			p.Still[piece.Side] = p.Still[piece.Side].Or(core.Only(piece.At))
		}
		if p.Pieces = append(p.Pieces, piece); told.Rank != classic.Unknown {
			piece.Odds = Odds{}
			piece.Odds[told.Rank] = 1
			p.left[told.Rank] -= neural.Bit(piece.Side == enemy)
		}
	}
	for _, lost := range view.Lost[enemy] {
		if lost.Rank != classic.Unknown {
			p.left[lost.Rank]--
		}
	}
	p.puzzles = make([]*Piece, 0, len(h.Sides[enemy].army))
	for _, piece := range h.Sides[enemy].army {
		if piece.Rank == classic.Unknown {
			p.puzzles = append(p.puzzles, piece)
		}
	}
	return p
}

// readSetup gives each puzzle its prior, from what has been seen of its neighbours in the setup.
func (r Reader) readSetup(p *Picture) {
	enemy := p.Seat.Opponent()
	var camp habit.Camp
	for _, piece := range p.Sides[enemy].army {
		if spot := habit.Spot(enemy, piece.origin); habit.Grid().Contains(spot) {
			if camp.Put(spot, piece.Rank); piece.Rank == classic.Unknown && piece.Moved {
				camp.Put(spot, habit.Soldier)
			}
		}
	}
	q := habit.Question{Small: habit.Small(&p.rules.Army), Camp: &camp, Left: &p.left}
	for _, piece := range p.puzzles {
		counted := piece.possible(habit.Answer(new(neural.Row), &p.left))
		piece.prior = counted
		if q.Spot = habit.Spot(enemy, piece.origin); habit.Grid().Contains(q.Spot) {
			for rank, odds := range piece.possible(r.Setups.Ask(q)) {
				piece.prior[rank] = (1-eccentricity)*odds + eccentricity*counted[rank]
			}
		}
	}
	p.balance(func(piece *Piece) *Odds { return &piece.prior })
}

// possible leaves out the ranks that the piece cannot have.
func (p *Piece) possible(odds Odds) Odds {
	for rank := range odds {
		if p.barred&(1<<rank) != 0 || (p.Moved && !classic.Rank(rank).Soldier()) {
			odds[rank] = 0
		}
	}
	odds.ScaleTo(1)
	return odds
}

// Revise weighs a prior by the net's outputs for the piece's conduct.
func Revise(prior *Odds, out *neural.Row) (odds Odds) {
	const surest = 12 // keeps the powers within a float's range
	for rank, before := range prior {
		if before > 0 {
			odds[rank] = before * neural.Exp(max(-surest, min(out[rank], surest)))
		}
	}
	odds.ScaleTo(1)
	return odds
}

// balance scales the odds until each piece's add up to one, and each rank's to
// the number left. Pieces of the army that are nowhere to be seen, as in a
// staged position, take up the rest.
func (p *Picture) balance(of func(*Piece) *Odds) {
	const mostRounds, closeEnough = 40, 0.02
	var absent Odds
	missing := float32(-len(p.puzzles))
	for rank, count := range p.left {
		absent[rank] = float32(max(0, count))
		missing += absent[rank]
	}
	absent[classic.Flag] *= 1e-4
	absent.ScaleTo(max(0, missing))
	for range mostRounds {
		sums, worst := absent, float32(0)
		for _, piece := range p.puzzles {
			for rank, odds := range of(piece) {
				sums[rank] += odds
			}
		}
		for rank, sum := range sums {
			count := float32(max(0, p.left[rank]))
			sums[rank], worst = count/max(sum, 1e-12), max(worst, count-sum, sum-count)
		}
		if worst < closeEnough {
			return
		}
		scale(&absent, &sums, max(0, missing))
		for _, piece := range p.puzzles {
			scale(of(piece), &sums, 1)
		}
	}
}

func scale(odds, by *Odds, total float32) {
	for rank := range odds {
		odds[rank] *= by[rank]
	}
	odds.ScaleTo(total)
}

// HiddenOdds returns the odds of each piece whose rank the seat does not know.
func (p *Picture) HiddenOdds() map[game.Square]Odds {
	odds := map[game.Square]Odds{}
	for _, piece := range p.Pieces {
		if piece.Rank == classic.Unknown {
			odds[piece.At.Place()] = piece.Odds
		}
	}
	return odds
}

// SideClues is what the net that reads conduct is told of the enemy as a whole.
func (p *Picture) SideClues(in neural.Inputs) neural.Inputs {
	return p.describeSide(in, p.Seat.Opponent(), &p.left, len(p.puzzles))
}

// Clues is what that net is told of one hidden piece, and the prior that its outputs revise.
func (p *Picture) Clues(in neural.Inputs, piece *Piece) (neural.Inputs, Odds) {
	return p.describePiece(in, piece), piece.prior
}
