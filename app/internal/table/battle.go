package table

import (
	"time"

	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/widgets"
)

// The rules that decide most battles. Lessons explain them as they do refusals.
const (
	RuleBattle game.Rule = "battle" // the stronger piece wins
	RuleTie    game.Rule = "tie"
)

// Fighter is one of the two pieces of a battle.
type Fighter struct {
	Side      game.Seat
	Face      widgets.Piece  // face up
	After     widgets.Piece  // as the board shows it, should it survive
	Character assets.Picture // who steps out of it
	Size      float32        // of the character, on the stage
	Strength  int            // to be counted; 0 where strength does not come into it
	Name      string
}

// Battle is an attack, acted on a little stage.
type Battle struct {
	game.Move
	Attacker, Defender Fighter
	Outcome            game.Outcome
	Clash              Clash
	Verdict            string
	Topic              game.Rule // the lesson that explains it
	Moment             Moment    // before it
	Scene              Scene
	Scenery            assets.Picture
	// Brief is for what happens dozens of times in a game: it is small and quick, and nothing waits for the narrator.
	Brief bool
	// Tray is where a fallen fighter goes: 0 is the attacker, 1 the defender.
	Tray func(f *widgets.Frame, fighter int) widgets.Rect
}

// Beats is the verdict of a battle that has nothing special to it.
func Beats(w words.Language, winner, loser words.Noun) string {
	return w.Say("table.battle.beats", words.Thing("Winner", winner), words.Thing("Loser", loser))
}

func (b Battle) fighters() [2]Fighter { return [2]Fighter{b.Attacker, b.Defender} }

// Cues plays the battle: both step out onto the stage, clash, stand judged, and leave.
func (b Battle) Cues() []Cue {
	cues := []Cue{
		{Length: Millis(400), Sound: sound.Step, Draw: b.challenge, Still: 1, Quiet: true, Caption: b.Moment.Say("table.battle.begins")},
		{Length: Millis(1000), Sound: sound.Flip, Voice: sound.VoiceOf(b.Attacker.Character), Draw: b.enter, Still: 1, Question: &b},
		{Length: b.Clash.Length, Sound: b.Clash.Sound, Draw: b.clash},
		{Length: Millis(1200), Sound: sound.Dizzy, Draw: b.judge, Still: 1, Caption: b.Verdict, Topic: b.Topic, Story: b.Clash.Story, Hasty: b.Brief},
		{Length: Millis(750), Sound: sound.Trot, Draw: b.leave},
	}
	cues[3].Closeup = func(f *widgets.Frame) widgets.Rect { return b.diorama(f).Closeup() }
	if b.Outcome == game.DefenderWins {
		cues[3].Voice = sound.VoiceOf(b.Defender.Character)
	}
	if b.Brief {
		for i, length := range []time.Duration{Millis(200), Millis(450), Millis(450), Millis(600), Millis(300)} {
			cues[i].Length = length
		}
		cues[3].Sound, cues[4].Sound = sound.Silence, sound.Silence
		if b.Moment.Settings.ReducedMotion { // three quick stills would flicker, so one takes the whole time
			cues[0].Still, cues[1].Still, cues[3].Length = 0, 0, Millis(2000)
		}
	}
	return cues
}

// bout is a battle laid out in one frame.
type bout struct {
	Arena
	squares [2]widgets.Rect
	before  [2]widgets.Piece
}

func (b Battle) diorama(f *widgets.Frame) Diorama {
	if b.Brief {
		return NewDiorama(f, 680)
	}
	return NewDiorama(f, 1040)
}

// open draws the table without the two fighters. The earlier seat always stands on the left.
func (b Battle) open(f *widgets.Frame) bout {
	board := b.Scene(f)
	board.Draw(f, b.From, b.To)
	out := bout{Arena: Arena{Diorama: b.diorama(f), Lost: [2]bool{b.Outcome != game.AttackerWins, b.Outcome != game.DefenderWins}}}
	for i, at := range [2]game.Square{b.From, b.To} {
		fighter := b.fighters()[i]
		out.squares[i] = board.Place(at)
		out.before[i], _ = board.Piece(at)
		actor := Actor{Picture: fighter.Character, Size: fighter.Size, FacesLeft: fighter.Side > b.fighters()[1-i].Side}
		actor.X = Middle - 245*actor.Forward()
		out.Actors[i] = actor
	}
	return out
}

// approach is how near the attacker comes on the board.
func (b Battle) approach(out bout, t float32) widgets.Rect {
	steps := float32(b.From.Distance(b.To))
	return out.squares[0].Toward(out.squares[1], t*(steps-0.7)/steps)
}

// challenge shows where the battle is, before its stage covers the board.
func (b Battle) challenge(f *widgets.Frame, t float32) {
	out := b.open(f)
	f.Put(out.before[1], out.squares[1])
	at := b.approach(out, widgets.Ease(t))
	f.Warp(out.before[0], out.squares[0].Size(), at, 1)
	spark := at.Toward(out.squares[1], 0.5).Fit(1, 1).Scaled(0.7)
	f.Warp(widgets.Picture{Name: "fx-clash"}, spark.Size(), spark.Scaled(widgets.Span(t, 0.7, 1)), 1)
}

// enter has each piece jump onto the stage, turn over, and let its character out.
func (b Battle) enter(f *widgets.Frame, t float32) {
	out := b.open(f)
	b.drawSet(out.Arena, widgets.Span(t, 0, 0.35), false)
	out.squares[0] = b.approach(out, 1)
	for i, actor := range out.Actors {
		card := out.Box(actor.X, Floor-110, 230, 230)
		at := widgets.Hop(out.squares[i], card, 50, widgets.Span(t, 0, 0.4))
		steps := widgets.Span(t, 0.55, 0.9)
		if face := b.fighters()[i].Face; face.Form == widgets.Figure { // it needs no turning: it jumps out of the leaves
			f.Warp(out.before[i], card.Size(), at, 1-widgets.Span(t, 0.55, 0.65))
			out.Scatter("fx-leaf", actor.X, Floor-130, 7, 64, 240, widgets.Span(t, 0.5, 1))
		} else if steps < 0.5 {
			f.Flip(out.before[i], face, card.Size(), at.Scaled(1-steps), widgets.Span(t, 0.2, 0.45))
		}
		if steps > 0 {
			out.Act(actor, Pose{Shrink: 0.5 * (1 - widgets.Ease(steps)), Up: 90 * widgets.Arc(steps)})
		}
	}
	if t > 0.6 {
		b.drawPlates(out.Arena)
	}
}

func (b Battle) clash(f *widgets.Frame, t float32) {
	a := b.open(f).Arena
	b.drawSet(a, 1, false)
	b.drawPlates(a)
	b.Clash.Act(a, t)
}

func (b Battle) judge(f *widgets.Frame, t float32) {
	a := b.open(f).Arena
	b.drawSet(a, 1, true)
	b.drawPlates(a)
	if b.Clash.Judge != nil {
		b.Clash.Judge(a, t)
		return
	}
	a.Judge(t)
	if b.Topic == RuleTie {
		a.Prop(widgets.Picture{Name: "ui-equal"}, Middle, Floor-150, 150, widgets.Pop(widgets.Span(t, 0, 0.3)))
	}
}

// leave has the loser trot off, and the winner jump back onto the board.
func (b Battle) leave(f *widgets.Frame, t float32) {
	out := b.open(f)
	b.drawSet(out.Arena, 1-widgets.Span(t, 0, 0.45), true)
	for i, fighter := range b.fighters() {
		from := out.Place(out.Actors[i])
		if out.Lost[i] {
			to := b.Tray(f, i).Fit(1, 1)
			f.Warp(widgets.Picture{Name: fighter.Character.In(assets.Dizzy), Mirror: to.Centre().X < from.Centre().X}, from.Size(), Trot(from, to, t), 1)
			continue
		}
		at, home := widgets.Hop(from, out.squares[1], 60, t), widgets.Span(t, 0.7, 0.95)
		f.Warp(fighter.After, out.squares[1].Size(), at, home)
		f.Warp(widgets.Picture{Name: fighter.Character.In(assets.Cheer), Mirror: out.Actors[i].FacesLeft}, from.Size(), at.Fit(1, 1), 1-home)
	}
}
