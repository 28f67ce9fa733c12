package classicbot

import (
	"context"
	"math"
	"slices"

	"dinotable/game"
	"dinotable/game/bot/internal/classicbot/mind"
	"dinotable/game/classic"
	"dinotable/internal/roster"
)

const (
	mistakeLoss = 40   // in the search's points: about a Sergeant, as a game begins
	sure        = 0.99 // as a chance
)

// Judge calls a move a mistake if the search finds it much worse than another, and the board shows why.
// An attack on a hidden piece is a gamble, and no mistake unless it could not have been won.
func Judge(ctx context.Context, d roster.Decision[classic.View], played game.Action) (j roster.Judgement) {
	view := &d.View
	move, err := classic.Grid().ParseMove(string(played))
	if j.Better = played; err != nil || len(view.Moves) < 2 {
		return j
	}
	m, _ := look(ctx, d, mind.Learned())
	if ctx.Err() != nil {
		return j
	}
	odds := m.Picture.HiddenOdds()
	about := func(move game.Move) counsel { return counsel{view, move, view.Board.At(move.From).Rank, odds} }
	sound := func(other game.Move) bool { return !about(other).doomed() }
	if !slices.ContainsFunc(view.Moves, sound) {
		return j
	}
	best, points := m.Compare(ctx, sound, move, d.Budget.Nodes)
	loss, chosen, target := math.Log2(1+float64(max(0, points))/mistakeLoss), about(move), view.Board.At(move.To)
	switch j.Better = best.Action(); {
	case chosen.doomed() && target.Rank == classic.Bomb && !view.Rules.SingleUseBombs:
		return j.Because(roster.Mistake, "known_bomb", chosen.thrownAway())
	case chosen.doomed() && target.Rank != classic.Bomb:
		return j.Because(roster.Mistake, "known_stronger", chosen.thrownAway())
	case loss >= 1:
		if fault := chosen.faultBeside(about(best)); fault != "" {
			return j.Because(roster.Mistake, fault, loss)
		}
	case target.Rank == classic.Unknown && odds[move.To][classic.Flag] > sure:
		j.Better = played
		return j.Because(roster.Good, "worked_out_flag", float64(classic.Flag))
	case chosen.sureWin():
		j.Better = played
		return j.Because(roster.Good, "remembered_weaker", float64(target.Rank%classic.Bomb))
	}
	return j
}

// thrownAway weighs the certain loss of the moving piece, on the scale of a search's loss, where an officer's outweighs all but the Flag's.
func (c counsel) thrownAway() float64 {
	if c.rank == classic.Scout {
		return 1
	}
	if c.rank == classic.Spy {
		return float64(classic.Major)
	}
	return float64(c.rank) + 1
}

func (c counsel) known() bool {
	target := c.view.Board.At(c.move.To)
	return !target.Empty() && target.Rank != classic.Unknown
}

func (c counsel) doomed() bool  { return c.known() && c.chance(c.move.To, game.DefenderWins) > sure }
func (c counsel) sureWin() bool { return c.known() && c.chance(c.move.To, game.AttackerWins) > sure }

// faultBeside names what a better move sees to. It is empty where that takes more than the pieces that have been seen.
func (c counsel) faultBeside(better counsel) roster.Reason {
	board := &c.view.Board
	switch {
	case board.At(better.move.To).Rank == classic.Unknown && c.odds[better.move.To][classic.Flag] > sure:
		return "missed_flag"
	case !board.At(better.move.To).Empty() && c.besideOwnFlag(better.move.To) && c.move.To != better.move.To:
		return "unguarded_flag"
	case board.At(c.move.To).Rank == classic.Unknown:
		return ""
	case better.sureWin() && !c.sureWin():
		return "missed_win"
	case c.hunted(c.move.To):
		return "walked_into"
	case c.move.From != better.move.From && better.hunted(better.move.From) && !better.hunted(better.move.To):
		return "left_in_danger"
	}
	return ""
}

func (c counsel) besideOwnFlag(at game.Square) bool {
	return slices.ContainsFunc(slices.Collect(classic.Grid().Neighbours(at)), func(beside game.Square) bool {
		return c.view.Board.At(beside).BelongsTo(c.view.Seat) && c.view.Board.At(beside).Rank == classic.Flag
	})
}

// hunted reports whether the moving piece would, on a square, be beside a seen enemy that beats it.
func (c counsel) hunted(at game.Square) bool {
	return slices.ContainsFunc(slices.Collect(classic.Grid().Neighbours(at)), func(beside game.Square) bool {
		enemy := c.view.Board.At(beside)
		return enemy.BelongsTo(c.view.Seat.Opponent()) && enemy.Rank.Soldier() && c.view.Rules.Fight(enemy.Rank, c.rank) == game.AttackerWins
	})
}

// Luck finds an officer lost to a hidden piece that was more likely than not to be harmless.
func Luck(d roster.Decision[classic.View], shown []game.Event) (j roster.Judgement) {
	view := &d.View
	fought, is := shown[0].(classic.Fought)
	if !is || fought.Outcome != game.DefenderWins || fought.Attacker < classic.Lieutenant || view.Board.At(fought.To).Rank != classic.Unknown {
		return j
	}
	attack := counsel{view, fought.Move, fought.Attacker, Picture(context.Background(), view, d.Events).HiddenOdds()}
	risk := attack.chance(fought.To, game.DefenderWins)
	if risk > 0.5 {
		return j
	}
	return j.Because(roster.Unlucky, "hidden_stronger", float64(1-risk)*float64(fought.Attacker))
}
