package magajaja

import (
	"fmt"

	"dinotable/app/internal/table"
	"dinotable/game/magajaja"
	"dinotable/theme"
	"dinotable/widgets"
)

// stand is a homeland's shape, raised off the ground.
type stand struct {
	land magajaja.Homeland
}

// Draw makes it a sketch.
func (s stand) Draw(f *widgets.Frame) {
	const layers = 6
	l, top := liveries[s.land], widgets.Rect{W: f.Bounds.W, H: f.Bounds.H * 0.87}
	line, rise, side := lineFor(top.W), f.Bounds.H-top.H, theme.Mix(l.colour, theme.Outline, 0.4)
	var edges, sides string
	for i := range layers {
		layer := top.Moved(0, rise*float32(i+1)/layers)
		edges += l.shape(layer, theme.Outline, theme.Outline, line)
		sides += l.shape(layer.Inset(line), side, side, 0)
	}
	face := l.shape(top, l.colour, theme.Outline, line) + l.shape(top.Scaled(0.6), theme.Mix(l.colour, theme.White, 0.55), theme.White, line)
	f.Put(widgets.Shapes(edges+sides+face), f.Bounds)
}

// post holds a sign to its token. It runs between two points of its area.
type post struct {
	land     magajaja.Homeland
	from, to widgets.Point
	width    float32
}

// Draw makes it a sketch.
func (p post) Draw(f *widgets.Frame) {
	stroke := func(colour theme.Colour, width float32) string {
		return fmt.Sprintf(`<path d="M%.1f %.1fL%.1f %.1f" stroke="%s" stroke-width="%.1f"/>`, p.from.X, p.from.Y, p.to.X, p.to.Y, table.Hex(colour), width)
	}
	f.Put(widgets.Shapes(stroke(theme.Outline, p.width+4)+stroke(liveries[p.land].colour, p.width)), f.Bounds)
}

func (c chart) token(space magajaja.Space) widgets.Rect {
	return c.centres[space].Around(c.nest*1.44, c.nest*1.56).Moved(0, c.nest*0.06)
}

// signs finds each token's sign the place where it hides the least. Eggs have no say, so signs never move.
func (c chart) signs(tokens magajaja.ByHomeland[magajaja.Space]) map[magajaja.Homeland]widgets.Rect {
	const bearings, narrowest = 24, 52
	width := max(narrowest, c.nest*1.16)
	signs := map[magajaja.Homeland]widgets.Rect{}
	for _, land := range magajaja.Homelands() {
		token, best, chosen := c.token(tokens.Of(land)), -c.room.W, widgets.Rect{}
		var foreign []widgets.Rect
		for _, other := range magajaja.Homelands() {
			if sign, placed := signs[other]; placed {
				foreign = append(foreign, sign)
			}
			if other != land {
				foreign = append(foreign, c.token(tokens.Of(other)).Scaled(1.4))
			}
		}
		for i := range bearings {
			way := widgets.Point{}.Orbit(1, float32(i)/bearings)
			sign := token.Centre().Around(width, width*wishHeight).Moved(way.X*(token.W/2+width*0.62), way.Y*(token.H/2+width*0.52))
			sign.X = max(c.room.X, min(sign.X, c.room.X+c.room.W-sign.W))
			if worth := c.roomFor(sign, foreign) - way.Y; worth > best { // a sign had rather stand above
				best, chosen = worth, sign
			}
		}
		signs[land] = chosen
	}
	return signs
}

// roomFor is how far a sign keeps clear of paths, spaces, the edge and what belongs to other homelands, up to what is enough.
func (c chart) roomFor(sign widgets.Rect, foreign []widgets.Rect) float32 {
	left, right := sign.At(0.3, 0.5), sign.At(0.7, 0.5)
	room := min(c.clearance(left), c.clearance(right), sign.H*0.6)
	room += min(0, c.clearOfSpaces(left)-sign.H/2, c.clearOfSpaces(right)-sign.H/2) // on a crowded map, cover a path sooner than a space
	for _, other := range foreign {
		room = min(room, sign.Centre().Distance(other.Centre())-other.W*0.7)
	}
	overhang := max(0, c.room.Y-sign.Y, sign.Y+sign.H-c.room.Y-c.room.H)
	return room - overhang
}

// drawTokens draws each token with a sign of the eggs that it wants.
// Where an egg would cover a token's picture, the picture steps down in front.
func (s scene) drawTokens(f *widgets.Frame, l layout) {
	signs := l.signs(s.view.Tokens)
	for _, land := range magajaja.Homelands() {
		at, sign := l.token(s.view.Tokens.Of(land)), signs[land]
		area := at.Centre().Toward(sign.Centre(), 0.5).Around(2*sign.W, 2*sign.W)
		within := func(p widgets.Point) widgets.Point { return widgets.Point{X: p.X - area.X, Y: p.Y - area.Y} }
		f.Put(widgets.Sketched{Sketch: post{land, within(at.Centre()), within(sign.Centre()), sign.W * 0.2}}, area)
		f.Put(widgets.Sketched{Sketch: stand{land}}, at)
		picture := at.At(0.5, 0.435).Around(at.W*0.7, at.W*0.7)
		if _, covered := s.view.EggAt(s.view.Tokens.Of(land)); covered {
			picture = at.At(0.5, 0.87).Around(at.W*0.5, at.W*0.5)
		}
		f.Put(widgets.Sketched{Sketch: medal{land}}, picture)
	}
	for _, space := range s.risen { // under the signs, which they would otherwise half cover
		lightEgg(f, l, space)
	}
	for _, land := range magajaja.Homelands() {
		f.Put(widgets.Sketched{Sketch: wish{land, s.view.Tasks.Of(land).Top}}, signs[land])
	}
}
