package legends

import (
	"strconv"

	"dinotable/app/internal/games/offshoot"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/legends"
	"dinotable/internal/skirmish"
	"dinotable/widgets"
)

// The rules that lessons explain, besides the refusals.
const (
	ruleMagic game.Rule = "magic"
	ruleHome  game.Rule = "home_ground"
)

var (
	zap    = table.Clash{Length: table.Millis(1300), Sound: sound.Glow, Act: actZap, Story: table.Notable}
	dispel = table.Clash{Length: table.Millis(1500), Sound: sound.Defuse, Act: actDispel, Story: table.Notable}
)

// actZap has the Magic swell and burst, which is the end of both.
func actZap(a table.Arena, t float32) {
	const blow = 0.25
	if t < blow {
		a.Act(a.Actors[1], table.Pose{Mood: assets.Fierce, Shrink: -0.25 * t / blow})
		a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Ahead: a.Gap() * widgets.Ease(t/blow)})
	} else {
		a.Act(a.Actors[1], table.Pose{Mood: assets.Dizzy})
		a.Act(a.Actors[0], table.Thrown(a.Gap(), widgets.Span(t, blow, 1)))
	}
	x, y := a.Front(1, -60)
	a.Scatter("fx-sparkle", x, y, 10, 90, 360, widgets.Span(t, blow, 1))
	a.Flash("fx-spell", x, y, 480, widgets.Span(t, blow-0.03, 0.9))
}

// actDispel has the Wizard send stars across, and the Magic goes out.
func actDispel(a table.Arena, t float32) {
	const struck = 0.55
	magic := table.Pose{Mood: assets.Fierce, Shrink: -0.06 * table.Bounces(t, 6)}
	if t > struck {
		magic = table.Pose{Mood: assets.Dizzy, Squash: 0.2 * widgets.Arc(widgets.Span(t, struck, 1))}
	}
	a.Act(a.Actors[1], magic)
	a.Act(a.Actors[0], table.Pose{Mood: assets.Fierce, Up: 30 * widgets.Arc(widgets.Span(t, 0, 0.3))})
	from, y := a.Front(0, 0)
	for i := range 4 {
		if flown := widgets.Span(t, 0.1+0.05*float32(i), struck); flown > 0 && flown < 1 {
			a.Prop(guide.Picture("fx-sparkle"), from+(a.Actors[1].X-from)*flown, y-120*widgets.Arc(flown), 110-20*float32(i), 1)
		}
	}
	a.Flash("fx-spell", a.Actors[1].X, y, 320, widgets.Span(t, struck-0.03, 1))
}

func dispels(fought skirmish.Fought) bool {
	return fought.Defender.Rank == legends.Magic && fought.Outcome == game.AttackerWins
}

// atHome finds a fighter whose ground has made it stronger.
func atHome(land *skirmish.Land, fought skirmish.Fought) (skirmish.Piece, bool) {
	for _, piece := range [...]skirmish.Piece{fought.Attacker, fought.Defender} {
		if fought.Defender.Rank.Mobile() && land.Strength(piece.Kind, fought.To) > int(piece.Rank) {
			return piece, true
		}
	}
	return skirmish.Piece{}, false
}

func (glade) Direct(s offshoot.Scene, b table.Battle, fought skirmish.Fought) []table.Cue {
	switch home, found := atHome(&s.Field.Land, fought); {
	case dispels(fought):
		b.Topic, b.Clash, b.Verdict = game.Rule(skirmish.Dispel.String()), dispel, s.Say("legends.battle.dispel")
	case fought.Defender.Rank == legends.Magic:
		b.Topic, b.Clash, b.Verdict = ruleMagic, zap, s.Say("legends.battle.zap", s.Piece(fought.Attacker.Rank))
	case found:
		b.Topic, b.Verdict = ruleHome, s.Say("legends.battle.home", s.Piece(home.Rank))+" "+b.Verdict
		for fighter, kind := range map[*table.Fighter]skirmish.Kind{&b.Attacker: fought.Attacker.Kind, &b.Defender: fought.Defender.Kind} {
			fighter.Strength = s.Field.Strength(kind, fought.To)
			fighter.Face.Badge = strconv.Itoa(fighter.Strength)
		}
		b.Clash.Story = table.Notable
	}
	return s.Play(b)
}

// Cues shows the room only that Vision is used. Its owner's screen also turns up what it sees.
func (glade) Cues(before, _ offshoot.Scene, event game.Event) []table.Cue {
	saw, is := event.(legends.Saw)
	if !is {
		return nil
	}
	caption := before.Say("legends.saw", before.Players[saw.Seer.Side].Named(), before.Piece(saw.Seer.Rank))
	if _, peeks := before.Peek(saw.Seer.Side); peeks {
		caption += " " + before.Say("legends.peek_later")
	}
	return []table.Cue{{
		Length: table.Millis(2000), Still: 0.85, Sound: sound.Glow, Topic: legends.RuleVision, Caption: caption,
		Draw: func(f *widgets.Frame, t float32) {
			squares := before.Draw(f)
			squares.Draw(f, saw.From, saw.To)
			turnUp := func(at game.Square, face widgets.Piece, share float32) {
				back, _ := squares.Piece(at)
				f.Flip(back, face, squares.Place(at).Size(), squares.Place(at), share)
			}
			turnUp(saw.From, before.Look(saw.Seer, saw.Seer.Kind, saw.From), widgets.Span(t, 0, 0.15))
			from := squares.Place(saw.From)
			if saw.To != saw.From {
				turnUp(saw.To, before.Look(before.Field.Board.At(saw.To), saw.Kind, saw.To), widgets.Span(t, 0.55, 0.7))
			}
			eye := from.Toward(squares.Place(saw.To), widgets.Ease(widgets.Span(t, 0.25, 0.55)))
			f.Warp(badge(skirmish.Vision), from.Size(), eye.Scaled(widgets.Pop(widgets.Span(t, 0.15, 0.3))), 1-widgets.Span(t, 0.55, 0.7))
			f.Burst(guide.Picture("fx-sparkle"), eye.Centre(), 8, from.W*0.3, from.W, widgets.Span(t, 0.5, 1))
		},
	}}
}
