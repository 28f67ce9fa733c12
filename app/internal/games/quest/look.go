package quest

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/assets"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/theme"
	"dinotable/widgets"
)

// look is a player looking behind a bush. Whoever is there steps out on the
// spot, because memory is spatial, and the die comes to stand beside it.
type look struct {
	quest.Turned
	before, after common.Scene
}

// pair is where the two stand.
type pair struct {
	common.Layout
	square, found, wanted, patch widgets.Rect
}

// lay draws the table without the bush.
func (k look) lay(f *widgets.Frame, s common.Scene) pair {
	s.Draw(f).Draw(f, k.At)
	return k.pair(f)
}

func (k look) pair(f *widgets.Frame) pair {
	const size, apart = 190, 262
	p := pair{Layout: k.before.LayOut(f)}
	p.square = p.Place(k.At)
	room, middle := f.BelowBar().Inset(size*0.6), p.square.Centre()
	middle.X, middle.Y = max(room.X, min(middle.X, room.X+room.W)), max(room.Y, middle.Y)
	p.found = middle.Around(size, size)
	switch {
	case p.Upright && middle.Y > p.Board.Centre().Y:
		p.wanted = p.found.Moved(0, -apart)
	case p.Upright:
		p.wanted = p.found.Moved(0, apart)
	case middle.X > p.Board.Centre().X:
		p.wanted = p.found.Moved(-apart, 0)
	default:
		p.wanted = p.found.Moved(apart, 0)
	}
	p.patch = p.found.Toward(p.wanted, 0.5).Centre().Around(size+apart+50, size+36)
	if p.Upright {
		p.patch = p.patch.Centre().Around(p.patch.H, p.patch.W)
	}
	return p
}

func (k look) found(p pair, mood assets.Mood) widgets.Picture {
	picture, _ := common.Character(k.Species)
	return widgets.Picture{Name: picture.In(mood), Mirror: p.wanted.X < p.found.X}
}

func (k look) die() widgets.Die { return common.Die(viewOf(k.before.View).Die) }

func (k look) drawPatch(f *widgets.Frame, p pair, opacity float32) {
	f.Warp(widgets.Box{Fill: theme.Cream, Edge: theme.Outline, Radius: widgets.Round, Line: 4}, p.patch.Size(), p.patch, opacity)
}

func (k look) cues() []table.Cue {
	picture, _ := common.Character(k.Species)
	compare := table.Cue{Length: table.Millis(1600), Still: 1, Sound: sound.Miss, Voice: sound.VoiceOf(picture), Draw: k.compare}
	part := table.Cue{Length: table.Millis(500), Sound: sound.Rustle, Draw: k.hideAgain}
	switch {
	case k.Match:
		compare.Sound, compare.Story, compare.Caption = sound.Match, table.Everyday, k.before.Say("junior.quest.match", common.DinosaurArg(k.Species))
		compare.Closeup = func(f *widgets.Frame) widgets.Rect { return k.pair(f).patch.Inset(-16) }
		part = table.Cue{Length: table.Millis(1100), Sound: sound.Trot, Draw: k.trotOver}
	case k.Species == junior.Rock:
		compare.Caption = k.before.Say("junior.quest.rock")
	default:
		compare.Caption = k.before.Say("junior.quest.miss", common.DinosaurArg(k.Species))
	}
	return []table.Cue{{Length: table.Millis(700), Sound: sound.Rustle, Draw: k.stepOut}, compare, part}
}

func (k look) stepOut(f *widgets.Frame, t float32) {
	const parts = 0.4
	p := k.lay(f, k.before)
	bush, _ := k.before.Piece(k.At)
	out := widgets.Span(t, parts, 1)
	if out == 0 {
		f.Put(bush, p.square.Moved(5*widgets.Wave(t/parts, 2), 0))
	}
	k.drawPatch(f, p, out)
	f.Warp(k.die(), p.wanted.Size(), diePlace(p.Layout).Toward(p.wanted, widgets.Ease(t)), 1)
	if out > 0 {
		f.Warp(k.found(p, assets.Calm), p.found.Size(), widgets.Hop(p.square.Fit(1, 1), p.found, 40, out), 1)
		f.Burst(widgets.Picture{Name: "fx-leaf"}, p.square.Centre(), 7, 40, 150, out)
	}
}

// compare has the two side by side, with a sign between them.
func (k look) compare(f *widgets.Frame, t float32) {
	s, sign, mood := k.before, widgets.Picture{Name: "ui-close"}, assets.Calm
	if k.Match {
		s.Moment, sign.Name, mood = s.Feeling(k.By, assets.Cheer), "ui-equal", assets.Cheer
	}
	p := k.lay(f, s)
	k.drawPatch(f, p, 1)
	die := k.die()
	die.Face = die.Face.In(mood)
	// A match jumps for joy. Anybody else shakes its head.
	at := p.found.Moved(7*widgets.Wave(t, 3)*(1-t), 0)
	if k.Match {
		at = p.found.Moved(0, -26*table.Bounces(t, 3))
	}
	f.Put(die, p.wanted)
	f.Put(k.found(p, mood), at)
	finder := p.wanted.At(0.86, 0.08).Around(84, 84) // so that the ending's pictures say whose find it was
	f.Put(s.Players[k.By].Feeling(mood), finder)
	between := p.patch.Centre().Toward(p.wanted.Centre(), 0.06).Around(84, 84)
	f.Warp(sign, between.Size(), between.Scaled(widgets.Pop(widgets.Span(t, 0, 0.2))), 1)
	if k.Match {
		f.Burst(widgets.Picture{Name: "ui-star"}, between.Centre(), 10, 48, 280, widgets.Span(t, 0, 0.7))
	}
}

func (k look) hideAgain(f *widgets.Frame, t float32) {
	p := k.lay(f, k.before)
	bush, _ := k.after.Piece(k.At)
	k.drawPatch(f, p, 1-widgets.Span(t, 0, 0.5))
	f.Warp(k.die(), p.wanted.Size(), p.wanted.Toward(diePlace(p.Layout), widgets.Ease(t)), 1)
	f.Warp(k.found(p, assets.Calm), p.found.Size(), p.found.Toward(p.square.Fit(1, 1).Scaled(0.7), widgets.Ease(t)), 1-widgets.Span(t, 0.7, 1))
	f.Warp(bush, p.square.Size(), p.square, widgets.Span(t, 0.5, 0.85))
}

func (k look) trotOver(f *widgets.Frame, t float32) {
	s := k.before
	s.Moment, s.Table = s.Feeling(k.By, assets.Cheer), k.after.Table
	p := k.lay(f, s)
	k.drawPatch(f, p, 1-widgets.Span(t, 0, 0.2))
	f.Warp(k.die(), p.wanted.Size(), p.wanted.Toward(diePlace(p.Layout), widgets.Ease(widgets.Span(t, 0, 0.4))), 1)
	herd, runner := k.after.Tray(p.Layout, k.By.Opponent(), k.Species), k.found(p, assets.Cheer)
	runner.Mirror = herd.Centre().X < p.found.Centre().X
	if k.At.Row == junior.BackRow(k.By.Opponent()) { // the way to the eggs is open
		k.before.DrawEggsSparkling(f, k.By.Opponent(), t)
	}
	f.Warp(runner, p.found.Size(), table.Trot(p.found, herd, t), 1)
}
