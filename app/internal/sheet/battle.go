package sheet

import (
	"cmp"
	"slices"
	"strings"

	"dinotable/app/internal/settings"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/triumph"
	"dinotable/widgets"
)

// battle is a position of Triumph or classic.
type battle struct {
	board
	army
	status game.Status
	// moves are the legal ones if the viewer is on turn. Anyone else cannot tell
	// a Scout or a Bomb, and is left with the single steps.
	moves   []game.Move
	onTurn  bool
	special question // about what only this game has
	nest    question // only Triumph has eggs
}

func triumphBattle(w words.Language, view triumph.View) battle {
	b := battle{board: juniorBoard(w, game.Triumph, view.Table), army: triumphArmy(view.Rules), status: view.Status}
	b.findMoves(view.Seat, view.Moves, view.Barred)
	side := focus(view.Status)
	b.nest = emptyNest(w, sideArg("Side", b.kind, side))
	b.special = question{
		ask:     w.Say("sheet.battle.which_row", sideArg("Side", b.kind, side)),
		picture: pictures(widgets.Picture{Name: "egg-closed"}),
		answer: w.Say("sheet.battle.that_row",
			words.Number("Row", int(junior.BackRow(side.Opponent()))+1), words.Count(len(view.Eggs[side.Opponent()].Remaining()))),
	}
	return b
}

func classicBattle(w words.Language, view classic.View, numbering settings.Numbering) battle {
	b := battle{
		board: board{words: w, kind: game.Classic, grid: classic.Grid(), pieces: map[game.Square]standing{}},
		army:  classicArmy(view.Rules, numbering), status: view.Status,
	}
	for at := range b.grid.Squares() {
		if piece := view.Board.At(at); !piece.Empty() {
			b.pieces[at] = standing{soldier(piece.Rank, numbering), piece.Side, piece.Moved}
		}
	}
	if !view.Rescuing {
		b.findMoves(view.Seat, view.Moves, view.Barred)
	}
	lakes := slices.DeleteFunc(slices.Collect(b.grid.Squares()), func(at game.Square) bool { return !classic.Lake(at) })
	b.special = question{
		ask: w.Say("sheet.battle.never_entered"), picture: pictures(widgets.Picture{Name: "rank-scout"}),
		answer: w.Say("sheet.battle.lakes", words.Text("Squares", allOf(w, lakes))),
	}
	return b
}

func (b *battle) findMoves(viewer game.Seat, legal, barred []game.Move) {
	if b.onTurn = viewer == b.status.Turn; b.onTurn {
		b.moves = legal
		return
	}
	for _, from := range b.squaresOf(b.status.Turn) {
		for to := range b.grid.Neighbours(from) {
			target, taken := b.pieces[to]
			shut := taken && target.side == b.status.Turn || b.kind == game.Classic && classic.Lake(to)
			if move := (game.Move{From: from, To: to}); b.pieces[from].moves && !shut && !slices.Contains(barred, move) {
				b.moves = append(b.moves, move)
			}
		}
	}
}

func (b battle) questions() []question {
	return askable(ending(b.words, b.kind, b.status), b.whereTo(), b.whoWins(), b.whoBeats(), b.surprise(), b.nest, b.count(), b.special, b.tie(), b.strongest())
}

// whereTo asks about the piece with the most choices, of those known to move if there are any.
func (b battle) whereTo() question {
	var from game.Square
	var best []game.Square
	bestScore := 0
	for _, at := range b.squaresOf(b.status.Turn) {
		var targets []game.Square
		for _, move := range b.moves {
			if move.From == at {
				targets = append(targets, move.To)
			}
		}
		score := len(targets)
		if piece := b.pieces[at]; score > 0 && (piece.moved || !piece.hidden()) {
			score += len(b.moves)
		}
		if score > bestScore {
			from, best, bestScore = at, targets, score
		}
	}
	if best == nil {
		return question{}
	}
	slices.SortFunc(best, func(a, b game.Square) int { return cmp.Or(cmp.Compare(a.Col, b.Col), cmp.Compare(a.Row, b.Row)) })
	ask := words.Key("sheet.battle.where_to")
	if !b.onTurn {
		ask = "sheet.battle.one_step"
	}
	return question{b.about(from, ask), pictures(b.pieces[from].look()), allOf(b.words, best)}
}

// whoWins asks about an attack that is open now. A piece that the viewer does
// not know is supposed to be one of the army, chosen by its square.
func (b battle) whoWins() question {
	var best question
	fewestUnknown := 2
	for _, move := range b.moves {
		attacker := b.pieces[move.From]
		defender, found := b.pieces[move.To]
		if !found {
			continue
		}
		attack := b.words.Say("sheet.battle.attacks",
			sideArg("Side", b.kind, attacker.side), words.Thing("Attacker", attacker.noun), words.Text("From", move.From.String()),
			sideArg("Enemy", b.kind, defender.side), words.Thing("Defender", defender.noun), words.Text("To", move.To.String()))
		var pretences []string
		suppose := func(piece *standing, at game.Square, moves bool) {
			if piece.hidden() {
				units := b.mightBe(piece.side, moves)
				piece.unit = units[int(at.Col+at.Row)%len(units)]
				pretences = append(pretences, b.words.Say("sheet.battle.pretend", words.Text("Square", at.String()), words.Thing("Piece", piece.noun)))
			}
		}
		suppose(&attacker, move.From, true)
		suppose(&defender, move.To, defender.moved)
		if len(pretences) < fewestUnknown {
			fewestUnknown = len(pretences)
			ask := strings.Join(slices.Concat([]string{attack}, pretences, []string{b.words.Say("sheet.battle.who_wins")}), " ")
			best = question{ask, clash(attacker.look(), defender.look()), b.verdict(b.words, attacker.unit, defender.unit)}
		}
	}
	return best
}

// mightBe lists the units that a side's hidden piece could well be.
func (b battle) mightBe(side game.Seat, moves bool) []unit {
	shown := map[uint8]int{}
	for _, at := range b.squaresOf(side) {
		shown[b.pieces[at].value]++
	}
	units := slices.DeleteFunc(slices.Clone(b.units), func(u unit) bool { return moves && !u.moves || shown[u.value] >= u.count })
	if len(units) == 0 {
		return b.attackers()
	}
	return units
}

// whoBeats asks about the known piece that the fewest can beat, but not one
// whose answer the surprise would give away.
func (b battle) whoBeats() question {
	var best question
	told, _ := b.surprisingFight()
	fewest := len(b.units) + 1
	for _, at := range slices.Concat(b.squaresOf(focus(b.status).Opponent()), b.squaresOf(focus(b.status))) {
		piece := b.pieces[at]
		var winners []string
		for _, attacker := range b.attackers() {
			if !piece.hidden() && piece.value != told[1].value && b.fight(attacker, piece.unit) == game.AttackerWins {
				winners = append(winners, b.words.Name(attacker.noun))
			}
		}
		if winners != nil && len(winners) < fewest {
			fewest = len(winners)
			best = question{b.about(at, "sheet.battle.who_beats"), pictures(piece.look()), oneOf(b.words, winners)}
		}
	}
	return best
}

// surprisingFight picks one of the special fights, and others as the game goes on.
func (b battle) surprisingFight() (fight [2]unit, found bool) {
	fights := b.upsets()
	if fights == nil {
		return fight, false
	}
	return fights[b.status.Turns/2%len(fights)], true
}

func (b battle) surprise() question {
	fight, found := b.surprisingFight()
	if !found {
		return question{}
	}
	return b.imagine(fight[0], fight[1])
}

func (b battle) tie() question { return b.imagine(b.units[0], b.units[0]) }

func (b battle) imagine(attacker, defender unit) question {
	side := focus(b.status)
	return question{
		b.words.Say("sheet.battle.imagine", words.Thing("Attacker", attacker.noun), words.Thing("Defender", defender.noun)),
		clash(attacker.looks[side], defender.looks[side.Opponent()]), b.verdict(b.words, attacker, defender),
	}
}

func (b battle) strongest() question {
	return question{
		ask: b.words.Say("sheet.battle.strongest"), picture: pictures(widgets.Picture{Name: "crown"}),
		answer: b.words.Say("sheet.battle.that_piece", words.Thing("Piece", b.units[0].noun)),
	}
}
