package table

import (
	"cmp"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/theme"
	"dinotable/widgets"
)

// The rules that decide most battles. Lessons explain them as they do refusals.
const (
	RuleBattle game.Rule = "battle" // the stronger piece wins
	RuleTie    game.Rule = "tie"
)

// Fighter is one of the two pieces of a battle.
type Fighter struct {
	Side  game.Seat
	Face  widgets.Piece // as the battle shows it
	After widgets.Piece // as the board shows it, should it survive
	Name  string
}

// Battle is an attack, played as a small scene.
type Battle struct {
	game.Move
	Attacker, Defender Fighter
	Outcome            game.Outcome
	Clash              Clash
	Words              words.Language
	Verdict            string
	Topic              game.Rule // the lesson that explains it
	Scene              Scene
	// Tray is where a fallen fighter goes: 0 is the attacker, 1 the defender.
	Tray func(f *widgets.Frame, fighter int) widgets.Rect
}

// Beats is the verdict of a battle that has nothing special to it.
func Beats(w words.Language, winner, loser words.Noun) string {
	return w.Say("table.battle.beats", words.Thing("Winner", winner), words.Thing("Loser", loser))
}

// arena is a battle laid out in one frame. Index 0 is the attacker.
type arena struct {
	*widgets.Frame
	panel   widgets.Rect
	squares [2]widgets.Rect
	before  [2]widgets.Piece
	places  [2]widgets.Rect
	faces   [2]widgets.Piece
	lost    [2]bool
	forward float32 // 1 if the attacker strikes to the right, else -1
}

// open draws the table without the two fighters. The earlier seat always stands on the left.
func (b Battle) open(f *widgets.Frame) arena {
	board := b.Scene(f)
	board.Draw(f, b.From, b.To)
	middle := board.Place(game.Square{}).Centre().Toward(board.Place(game.Square{Col: board.Grid.Cols - 1, Row: board.Grid.Rows - 1}).Centre(), 0.5)
	a := arena{
		Frame: f, panel: middle.Around(540, 310), forward: float32(cmp.Compare(b.Defender.Side, b.Attacker.Side)),
		faces: [2]widgets.Piece{b.Attacker.Face, b.Defender.Face},
		lost:  [2]bool{b.Outcome != game.AttackerWins, b.Outcome != game.DefenderWins},
	}
	for i, at := range [2]game.Square{b.From, b.To} {
		a.squares[i] = board.Place(at)
		a.before[i], _ = board.Piece(at)
		a.places[i] = a.panel.At(0.5+a.forward*(0.5*float32(i)-0.25), 0.47).Around(170, 170*min(1.12, a.squares[i].H/a.squares[i].W))
	}
	return a
}

func (b Battle) drawPanel(a arena, opacity float32) {
	a.Warp(widgets.Slab{Fill: a.Palette.Paper, Radius: 28}, a.panel.Size(), a.panel, opacity)
	for i, name := range [2]string{b.Attacker.Name, b.Defender.Name} {
		at := widgets.Point{X: a.places[i].Centre().X, Y: a.panel.At(0, 0.88).Y}.Around(240, 34)
		a.Warp(widgets.Label{Text: name, Size: 25, Colour: a.Palette.Ink}, at.Size(), at, opacity)
	}
}

// fighter draws one of the two, shifted toward the other by some units.
func (a arena) fighter(i int, toward, up, opacity float32) {
	a.Warp(a.faces[i], a.places[i].Size(), a.places[i].Moved(toward*a.forward*(1-2*float32(i)), -up), opacity)
}

// Cues plays the battle: both rise and turn over, clash, stand judged, and leave.
func (b Battle) Cues() []Cue {
	staged := func(draw func(arena, float32)) func(*widgets.Frame, float32) {
		return func(f *widgets.Frame, t float32) {
			a := b.open(f)
			b.drawPanel(a, 1)
			draw(a, t)
		}
	}
	return []Cue{
		{Length: Millis(450), Sound: sound.Step, Draw: b.challenge, Still: 1, Quiet: true, Caption: b.Words.Say("table.battle.begins")},
		{Length: Millis(950), Sound: sound.Flip, Draw: b.rise, Still: 1, Question: &b},
		{Length: b.Clash.length, Sound: b.Clash.sound, Draw: staged(b.Clash.draw), Caption: b.Verdict, Topic: b.Topic},
		{Length: Millis(1000), Draw: staged(judge), Still: 1},
		{Length: Millis(520), Draw: b.leave},
	}
}

// challenge shows where the battle is, before its scene covers the board.
func (b Battle) challenge(f *widgets.Frame, t float32) {
	a := b.open(f)
	steps := float32(b.From.Distance(b.To))
	f.Put(a.before[1], a.squares[1])
	f.Put(widgets.Ring{Colour: theme.Sun, Radius: 14}, a.squares[1].Inset(-4))
	f.Warp(a.before[0], a.squares[0].Size(), a.squares[0].Toward(a.squares[1], widgets.Ease(t)*(steps-0.7)/steps), 1)
}

func (b Battle) rise(f *widgets.Frame, t float32) {
	a := b.open(f)
	b.drawPanel(a, widgets.Span(t, 0, 0.3))
	a.squares[0] = a.squares[1].Toward(a.squares[0], 0.7/float32(b.From.Distance(b.To)))
	for i := range a.faces {
		at := a.squares[i].Toward(a.places[i], widgets.Ease(widgets.Span(t, 0, 0.4)))
		turn := widgets.Span(t, 0.35, 0.65)
		if a.before[i].Face == a.faces[i].Face {
			turn = 1
		}
		f.Flip(a.before[i], a.faces[i], a.places[i].Size(), at, turn)
	}
}

func judge(a arena, t float32) {
	pop := widgets.Pop(widgets.Span(t, 0, 0.3))
	for i, place := range a.places {
		if a.lost[i] {
			a.fighter(i, 0, 0, 1-0.45*widgets.Span(t, 0, 0.3))
			a.Warp(widgets.Picture{Name: "ui-close"}, widgets.Point{X: 76, Y: 76}, place.At(0.5, 0).Around(76, 76).Scaled(pop), 1)
			continue
		}
		hop := 16 * max(0, widgets.Wave(t, 2)) * (1 - t)
		a.fighter(i, 0, hop, 1)
		a.Warp(widgets.Picture{Name: "crown"}, widgets.Point{X: 84, Y: 84}, place.At(0.5, -0.1).Around(84, 84).Scaled(pop).Moved(0, -hop), 1)
	}
}

func (b Battle) leave(f *widgets.Frame, t float32) {
	a := b.open(f)
	b.drawPanel(a, 1-widgets.Span(t, 0, 0.4))
	for i, fighter := range [2]Fighter{b.Attacker, b.Defender} {
		size := a.places[i].Size()
		switch at := a.places[i].Toward(a.squares[1], widgets.Ease(t)); {
		case a.lost[i]:
			f.Warp(a.faces[i], size, widgets.Hop(a.places[i], b.Tray(f, i), 60, t), 1)
		case fighter.After.Face == fighter.Face.Face:
			f.Warp(a.faces[i], size, at, 1)
		default:
			f.Flip(a.faces[i], fighter.After, size, at, t)
		}
	}
}
