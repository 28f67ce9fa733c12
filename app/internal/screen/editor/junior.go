package editor

import (
	"slices"

	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/game/record"
	"dinotable/game/triumph"
)

// juniorDraft is a position of Quest or Triumph.
type juniorDraft struct {
	house game.Setup // with no start
	table junior.Table
	first game.Seat
	rolls []int // Quest's only
}

func (d juniorDraft) sideArg(side game.Seat) words.Arg { return sideArg(d.house.Kind(), side) }

func (d juniorDraft) isQuest() bool { return d.house.Kind() == game.Quest }

func (d juniorDraft) with(from game.Position) juniorDraft {
	var start junior.Start
	switch from := from.(type) {
	case quest.Start:
		start, d.rolls = from.Start, slices.Clone(from.Rolls)
	case triumph.Start:
		start = from.Start
	}
	pieces := map[string]junior.Piece{}
	for side, eggs := range map[game.Seat]*junior.Eggs{junior.Orange: start.OrangeEggs, junior.Purple: start.PurpleEggs} {
		if start.Turn == junior.ColourOf(side) {
			d.first = side
		}
		if eggs != nil {
			d.table.Eggs[side] = withStolen(*eggs) // a game that has been won lacks it
		}
		for species := junior.Pterodactyl; species <= junior.Rock; species++ {
			pieces[string(junior.ColourOf(side)[:1])+species.Code()] = junior.Piece{Side: side, Species: species}
		}
	}
	// Begin cannot be the reader: it refuses some boards that are worth editing.
	_ = junior.Grid().Read(start.Board, func(at game.Square, cell string) error { // no board leaves the dealt one
		d.table.Board.Put(at, pieces[cell])
		return nil
	})
	return d
}

func (d juniorDraft) rules() game.Setup { return record.RulesOnly(d.house) }
func (d juniorDraft) turn() game.Seat   { return d.first }

func (d juniorDraft) withTurn(side game.Seat) draft {
	d.first = side
	return d
}

func (d juniorDraft) position() game.Position {
	if d.isQuest() {
		return d.questStart()
	}
	return triumph.Start{Start: d.table.Start(d.first)}
}

func (d juniorDraft) questStart() quest.Start {
	return quest.Start{Start: d.table.Start(d.first), Rolls: append([]int(nil), d.rolls...)}
}

func (d juniorDraft) setup() game.Setup {
	setup, army := d.rules(), junior.Army(d.muster().widened())
	switch setup := setup.(type) {
	case *quest.Setup:
		setup.Rules.Pieces, setup.Start = army, d.questStart()
	case *triumph.Setup:
		setup.Rules.Pieces, setup.Start.Start = army, d.table.Start(d.first)
	}
	return setup
}

func (d juniorDraft) view() game.View {
	if d.isQuest() {
		return quest.View{Status: game.Opening(d.first), Table: d.table, Seat: game.Referee}
	}
	return triumph.View{Status: game.Opening(d.first), Table: d.table, Seat: game.Referee}
}

func (d juniorDraft) muster() muster {
	var army junior.Army
	switch house := d.house.(type) {
	case *quest.Setup:
		army = house.Rules.Pieces
	case *triumph.Setup:
		army = house.Rules.Pieces
	}
	var counts [2]junior.Army
	for at := range junior.Grid().Squares() {
		if piece := d.table.Board.At(at); !piece.Empty() {
			counts[piece.Side][piece.Species-junior.Pterodactyl]++
		}
	}
	return muster{
		army: army[:], onBoard: [2][]int{counts[0][:], counts[1][:]}, room: len(junior.Home(junior.Orange)),
		game: d.house.Kind(), noun: func(kind int) words.Noun { return words.Species(junior.Pterodactyl + junior.Species(kind)) },
	}
}

func (d juniorDraft) obstacle() sentence { return d.muster().obstacle() }

func (d juniorDraft) warnings(opening game.Status) []sentence {
	warnings := d.muster().warnings()
	switch {
	case d.isQuest():
		for _, side := range []game.Seat{d.first, d.first.Opponent()} {
			if slices.ContainsFunc(d.table.Board[junior.BackRow(side.Opponent())][:], junior.Piece.Empty) {
				warnings = append(warnings, message("editor.valley.through", d.sideArg(side)))
			}
		}
	case opening.Over():
		warnings = append(warnings, overAtOnce(game.Triumph, opening))
	case opening.Turn != d.first:
		warnings = append(warnings, message("editor.valley.skipped", d.sideArg(d.first), words.Thing("Next", words.Side(game.Triumph, opening.Turn))))
	}
	return warnings
}
