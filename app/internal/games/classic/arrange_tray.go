package classic

import (
	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/deal"
)

var _ table.TrayArrangement = (*arrangement)(nil)

func (a *arrangement) OpenTray(side game.Seat) {
	a.trayOpen[side] = true
	for slot := range classic.Home(side) {
		a.Lift(side, slot)
	}
}

func (a *arrangement) Tray(side game.Seat) (tray []table.Stock) {
	if !a.trayOpen[side] {
		return nil
	}
	var placed classic.Army
	for _, at := range classic.Home(side) {
		placed[a.board.At(at).Rank]++
	}
	for _, rank := range classic.Ranks() {
		if count := a.rules.Army[rank]; count > 0 {
			tray = append(tray, table.Stock{Look: regiment.Soldier(side, rank, a.numbering(side)), Noun: regiment.Noun(rank), Left: count - placed[rank]})
		}
	}
	return tray
}

func (a *arrangement) Place(side game.Seat, kind words.Noun, slot int) {
	for _, rank := range classic.Ranks() {
		if regiment.Noun(rank) == kind {
			a.board.Put(classic.Home(side)[slot], classic.Piece{Side: side, Rank: rank})
		}
	}
}

func (a *arrangement) Lift(side game.Seat, slot int) {
	a.board.Put(classic.Home(side)[slot], classic.Piece{})
}

func (a *arrangement) Fill(side game.Seat) { deal.FillClassic(&a.board, side, a.rules.Army, &a.chance) }
