package widgets

import "math"

// Point is a place or a size, in stage units.
type Point struct {
	X, Y float32
}

// Distance is the length of the line to another point.
func (p Point) Distance(q Point) float32 {
	dx, dy := float64(p.X-q.X), float64(p.Y-q.Y)
	return float32(math.Sqrt(dx*dx + dy*dy)) // Hypot is slower, and a frame may ask thousands of times
}

// Toward is the point a share of the way to another.
func (p Point) Toward(q Point, share float32) Point {
	return Point{p.X + (q.X-p.X)*share, p.Y + (q.Y-p.Y)*share}
}

// Orbit is the point at a distance and an angle, in turns clockwise from the right.
func (p Point) Orbit(distance, turns float32) Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return Point{p.X + distance*float32(cos), p.Y + distance*float32(sin)}
}

// Around is the rectangle of a size that has the point at its centre.
func (p Point) Around(w, h float32) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Rect is an area, in stage units.
type Rect struct {
	X, Y, W, H float32
}

// Size is the width and the height.
func (r Rect) Size() Point { return Point{r.W, r.H} }

// Centre is the middle.
func (r Rect) Centre() Point { return r.At(0.5, 0.5) }

// At is the point at shares of the width and the height.
func (r Rect) At(across, down float32) Point { return Point{r.X + r.W*across, r.Y + r.H*down} }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Inset is the rectangle with a margin taken off each edge.
func (r Rect) Inset(margin float32) Rect { return r.Centre().Around(r.W-2*margin, r.H-2*margin) }

// Scaled is the rectangle grown about its centre.
func (r Rect) Scaled(factor float32) Rect { return r.Centre().Around(r.W*factor, r.H*factor) }

// Moved is the rectangle shifted.
func (r Rect) Moved(dx, dy float32) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Fit is the largest centred rectangle with the proportions w to h.
func (r Rect) Fit(w, h float32) Rect {
	scale := min(r.W/w, r.H/h)
	return r.Centre().Around(w*scale, h*scale)
}

// Toward is the rectangle a share of the way to another.
func (r Rect) Toward(other Rect, share float32) Rect {
	size := r.Size().Toward(other.Size(), share)
	return r.Centre().Toward(other.Centre(), share).Around(size.X, size.Y)
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float32) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// Cells divides the rectangle into equal cells, row by row.
func (r Rect) Cells(cols, rows int, gap float32) []Rect {
	w, h := (r.W+gap)/float32(cols), (r.H+gap)/float32(rows)
	cells := make([]Rect, cols*rows)
	for i := range cells {
		cells[i] = Rect{r.X + w*float32(i%cols), r.Y + h*float32(i/cols), w - gap, h - gap}
	}
	return cells
}

// Row centres a row of cells, each of the given width unless they must be narrower to fit.
func (r Rect) Row(count int, width, gap float32) []Rect {
	return r.Centre().Around(min(r.W, float32(count)*(width+gap)-gap), r.H).Cells(count, 1, gap)
}
