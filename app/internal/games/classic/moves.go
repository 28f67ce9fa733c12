package classic

import (
	"strconv"

	"dinotable/app/internal/games/regiment"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/theme"
	"dinotable/widgets"
)

// drawMoves lists as many of the latest moves as fit, the newest last.
func (s scene) drawMoves(f *widgets.Frame, panel widgets.Rect) {
	const lines = 14
	f.Panel(panel)
	inner := panel.Inset(10)
	f.Text(s.Say("classic.moves"), 19, inner.CutTop(34))
	inner.CutBottom(6)
	rows := make([]moveRow, 0, lines)
	for action, event := range regiment.History(s.Moment) {
		if fight, fought := event.(classic.Fought); fought && len(rows) >= len(sides) {
			event = s.afterARound(fight)
		}
		if rows = append(rows, moveRow{action, event, len(rows) == 0, s.Settings.Numbering, f.Palette}); len(rows) == lines {
			break
		}
	}
	for i, at := range inner.Cells(1, lines, 3) {
		if i < len(rows) {
			f.Put(widgets.Sketched{Sketch: rows[len(rows)-1-i]}, at)
		} else {
			f.Put(blankRow(f.Palette), at)
		}
	}
}

// afterARound hides a survivor's rank where the board does, so that a wide window is no memory help.
func (s scene) afterARound(fight classic.Fought) classic.Fought {
	switch fight.Outcome {
	case game.AttackerWins:
		fight.Attacker = s.shownRank(classic.Piece{Side: fight.By, Rank: fight.Attacker})
	case game.DefenderWins:
		fight.Defender = s.shownRank(classic.Piece{Side: fight.By.Opponent(), Rank: fight.Defender})
	case game.BothFall:
	}
	return fight
}

func blankRow(palette theme.Palette) widgets.Box {
	return widgets.Box{Fill: theme.Mix(palette.Paper, palette.Well, 0.45), Radius: 10}
}

// moveRow is a line of the list. It is the same look wherever it has scrolled to.
type moveRow struct {
	action    int
	event     game.Event
	newest    bool
	numbering settings.Numbering
	palette   theme.Palette
}

// Draw shows who moved and where, and the two ranks of a battle with the attacker first.
func (r moveRow) Draw(f *widgets.Frame) {
	paper := blankRow(r.palette)
	if r.newest {
		paper.Fill, paper.Edge, paper.Line = r.palette.Well, r.palette.Ink, 2
	}
	f.Put(paper, f.Bounds)
	line := f.Bounds.Inset(3)
	ranks := line.CutRight(2*line.H+2).Cells(2, 1, 2)
	if line.W > 160 {
		f.Put(widgets.Label{Text: strconv.Itoa(r.action), Size: 15, Colour: r.palette.Ink}, line.CutLeft(36))
	}
	switch event := r.event.(type) {
	case classic.Moved:
		r.drawMove(f, event.By, squaresOf(event.Move), line)
	case classic.Fought:
		r.drawMove(f, event.By, squaresOf(event.Move), line)
		r.drawFighter(f, event.By, event.Attacker, event.Outcome == game.AttackerWins, ranks[0])
		r.drawFighter(f, event.By.Opponent(), event.Defender, event.Outcome == game.DefenderWins, ranks[1])
	case classic.Rescued:
		r.drawMove(f, event.By, event.At.String(), line)
		f.Put(widgets.Picture{Name: "ui-plus"}, ranks[0].Scaled(0.7))
		f.Put(regiment.Soldier(event.By, event.Rank, r.numbering), ranks[1])
	}
}

func squaresOf(move game.Move) string { return move.From.String() + "–" + move.To.String() }

func (r moveRow) drawMove(f *widgets.Frame, by game.Seat, squares string, line widgets.Rect) {
	team, crest := room{}.Team(by), line.CutLeft(32).Centre().Around(24, 24)
	f.Put(widgets.Box{Fill: team.Colour, Edge: theme.Outline, Radius: widgets.Round, Line: 1.5}, crest)
	f.Put(widgets.Picture{Name: team.Emblem}, crest.Scaled(0.62))
	f.Put(widgets.Label{Text: squares, Size: 19, Colour: r.palette.Ink, Left: true}, line)
}

// drawFighter shows a piece that fell smaller, and crossed off where its rank can still be read.
func (r moveRow) drawFighter(f *widgets.Frame, side game.Seat, rank classic.Rank, stands bool, at widgets.Rect) {
	if stands {
		f.Put(regiment.Listed(side, rank, r.numbering), at)
		return
	}
	f.Put(regiment.Listed(side, rank, r.numbering), at.Scaled(0.86).Moved(-1, -1))
	cross := at.At(0.76, 0.76).Around(at.W*0.54, at.W*0.54)
	f.Put(widgets.Box{Fill: theme.White, Edge: theme.Outline, Radius: widgets.Round, Line: 1}, cross)
	f.Put(widgets.Picture{Name: "ui-close"}, cross.Scaled(0.74))
}

func (s scene) lastMove() (last regiment.LastMove, found bool) {
	for _, event := range regiment.History(s.Moment) {
		switch event := event.(type) {
		case classic.Moved:
			return regiment.LastMove{Move: event.Move, By: event.By}, true
		case classic.Fought:
			return regiment.LastMove{Move: event.Move, By: event.By, Fought: true}, true
		}
	}
	return last, false
}
