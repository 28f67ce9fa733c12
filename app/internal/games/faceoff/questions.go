package faceoff

import (
	"cmp"
	"slices"
	"strings"

	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// Battle is a position in which the armies fight.
type Battle struct {
	Board
	Army
	Moves []game.Move // of the side on turn
}

// KnownMoves are the legal ones if the viewer is on turn. Anyone else cannot tell
// how a hidden piece moves, and is left with the single steps that are not barred.
func (b Board) KnownMoves(legal, barred []game.Move) (moves []game.Move) {
	if b.Viewer == b.Status.Turn {
		return legal
	}
	for _, from := range b.SquaresOf(b.Status.Turn) {
		for to := range b.Grid.Neighbours(from) {
			target, taken := b.Pieces[to]
			shut := taken && target.Side == b.Status.Turn || slices.Contains(b.Lakes, to)
			if move := (game.Move{From: from, To: to}); b.Pieces[from].Moves && !shut && !slices.Contains(barred, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// Questions puts a game's own after those on the position, and before two that any army can be asked.
func (b Battle) Questions(own ...sheet.Question) []sheet.Question {
	var surprise sheet.Question
	var surprised Unit
	if fights := b.upsets(); fights != nil {
		fight := fights[b.Status.Turns/2%len(fights)] // others as the game goes on
		surprise, surprised = b.imagine(fight[0], fight[1]), fight[1]
	}
	tie := b.imagine(b.Units[0], b.Units[0])
	return slices.Concat([]sheet.Question{b.whereTo(), b.whoWins(), b.whoBeats(surprised), surprise}, own, []sheet.Question{tie, b.strongest()})
}

// whereTo asks about the piece with the most choices, of those known to move if there are any.
func (b Battle) whereTo() sheet.Question {
	var from game.Square
	var best []game.Square
	bestScore := 0
	for _, at := range b.SquaresOf(b.Status.Turn) {
		var targets []game.Square
		for _, move := range b.Moves {
			if move.From == at {
				targets = append(targets, move.To)
			}
		}
		score := len(targets)
		if piece := b.Pieces[at]; score > 0 && (piece.Moved || !piece.hidden()) {
			score += len(b.Moves)
		}
		if score > bestScore {
			from, best, bestScore = at, targets, score
		}
	}
	if best == nil {
		return sheet.Question{}
	}
	slices.SortFunc(best, func(a, b game.Square) int { return cmp.Or(cmp.Compare(a.Col, b.Col), cmp.Compare(a.Row, b.Row)) })
	ask := words.Key("sheet.battle.where_to")
	if b.Viewer != b.Status.Turn {
		ask = "sheet.battle.one_step"
	}
	return sheet.Question{Ask: b.about(from, ask), Picture: guide.Strip{b.Pieces[from].look()}, Answer: sheet.AllOf(b.Language, best)}
}

// whoWins asks about an attack that is open now. A piece that the viewer does
// not know is supposed to be one of the army, chosen by its square.
func (b Battle) whoWins() sheet.Question {
	var best sheet.Question
	fewestUnknown := 2
	for _, move := range b.Moves {
		attacker := b.Pieces[move.From]
		defender, found := b.Pieces[move.To]
		if !found || attacker.Odd || defender.Odd {
			continue
		}
		attack := b.Say("sheet.battle.attacks",
			b.Side("Side", attacker.Side), words.Thing("Attacker", attacker.Noun), words.Text("From", move.From.String()),
			b.Side("Enemy", defender.Side), words.Thing("Defender", defender.Noun), words.Text("To", move.To.String()))
		var pretences []string
		suppose := func(piece *Standing, at game.Square, moves bool) {
			if piece.hidden() {
				units := b.mightBe(piece.Side, moves)
				piece.Unit = units[int(at.Col+at.Row)%len(units)]
				pretences = append(pretences, b.Say("sheet.battle.pretend", words.Text("Square", at.String()), words.Thing("Piece", piece.Noun)))
			}
		}
		suppose(&attacker, move.From, true)
		suppose(&defender, move.To, defender.Moved)
		if len(pretences) < fewestUnknown {
			fewestUnknown = len(pretences)
			ask := strings.Join(slices.Concat([]string{attack}, pretences, []string{b.Say("sheet.battle.who_wins")}), " ")
			best = sheet.Question{Ask: ask, Picture: clash(attacker.look(), defender.look()), Answer: b.verdict(b.Language, attacker.Unit, defender.Unit)}
		}
	}
	return best
}

// mightBe lists the units that a side's hidden piece could well be.
func (b Battle) mightBe(side game.Seat, moves bool) []Unit {
	shown := map[uint8]int{}
	for _, at := range b.SquaresOf(side) {
		shown[b.Pieces[at].Value]++
	}
	units := slices.DeleteFunc(slices.Clone(b.Units), func(u Unit) bool { return moves && !u.Moves || shown[u.Value] >= u.Count })
	if len(units) == 0 {
		return b.attackers()
	}
	return units
}

// whoBeats asks about the known piece that the fewest can beat, but not one
// whose answer the surprise would give away.
func (b Battle) whoBeats(surprised Unit) sheet.Question {
	var best sheet.Question
	fewest := len(b.Units) + 1
	for _, at := range slices.Concat(b.SquaresOf(Rival(b.Focus())), b.SquaresOf(b.Focus())) {
		piece := b.Pieces[at]
		var winners []string
		for _, attacker := range b.attackers() {
			if !piece.hidden() && !piece.Odd && piece.Value != surprised.Value && b.Fight(attacker, piece.Unit) == game.AttackerWins {
				winners = append(winners, b.Name(attacker.Noun))
			}
		}
		if winners != nil && len(winners) < fewest {
			fewest = len(winners)
			best = sheet.Question{Ask: b.about(at, "sheet.battle.who_beats"), Picture: guide.Strip{piece.look()}, Answer: sheet.OneOf(b.Language, winners)}
		}
	}
	return best
}

func (b Battle) imagine(attacker, defender Unit) sheet.Question {
	side := b.Focus()
	return sheet.Question{
		Ask:     b.Say("sheet.battle.imagine", words.Thing("Attacker", attacker.Noun), words.Thing("Defender", defender.Noun)),
		Picture: clash(attacker.Looks[side], defender.Looks[Rival(side)]), Answer: b.verdict(b.Language, attacker, defender),
	}
}

func (b Battle) strongest() sheet.Question {
	return sheet.Question{
		Ask: b.Say("sheet.battle.strongest"), Picture: guide.Strip{widgets.Picture{Name: "crown"}},
		Answer: b.Say("sheet.battle.that_piece", words.Thing("Piece", b.Units[0].Noun)),
	}
}

// Rival is the other side of two, and among more one that is no partner.
func Rival(side game.Seat) game.Seat { return 1 - side%2 }
