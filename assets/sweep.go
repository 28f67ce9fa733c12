package assets

import (
	"encoding/binary"
	"image/color"
	"math"
	"math/bits"
	"slices"
)

// sweep fills one row of pixels. Coverage changes only where an edge crosses
// the row, so all that lies between two edges is laid on as one run.
type sweep struct {
	width   int
	changes []float32 // in coverage, from the pixel before; one more than the width
	changed []uint64  // a bit for each of those that is in use
}

func (s *sweep) resize(width int) {
	s.width = width
	s.changes = slices.Grow(s.changes[:0], width+1)[:width+1]
	s.changed = slices.Grow(s.changed[:0], width/64+1)[:width/64+1]
}

func (s *sweep) change(x int, by float32) {
	s.changes[x] += by
	s.changed[uint(x)/64] |= 1 << (uint(x) % 64)
}

// cross covers what lies to the right of an edge.
func (s *sweep) cross(edge crossing) {
	switch x := int(edge.left); {
	case edge.right <= 0:
		s.change(0, edge.height)
	case x >= s.width:
		s.change(s.width, edge.height)
	case edge.left >= 0 && edge.right <= float32(x+1):
		s.crossPixel(x, edge)
	default:
		rise := edge.height / (edge.right - edge.left)
		if edge.left < 0 {
			s.change(0, -edge.left*rise)
			x, edge.left = 0, 0
		}
		for ; x < s.width && edge.right > float32(x+1); x++ {
			s.crossPixel(x, crossing{edge.left, float32(x + 1), (float32(x+1) - edge.left) * rise})
			edge.left = float32(x + 1)
		}
		if x < s.width {
			s.crossPixel(x, crossing{edge.left, edge.right, (edge.right - edge.left) * rise})
		}
	}
}

// crossPixel takes an edge that stays within one pixel.
func (s *sweep) crossPixel(x int, edge crossing) {
	missed := edge.height * ((edge.left+edge.right)/2 - float32(x))
	s.change(x, edge.height-missed)
	s.change(x+1, missed)
}

// fill lays ink on a row by its coverage, and leaves the sweep empty.
func (s *sweep) fill(row []byte, ink color.RGBA) {
	from, coverage := 0, float32(0)
	for i, word := range s.changed {
		for ; word != 0; word &= word - 1 {
			x := 64*i + bits.TrailingZeros64(word)
			if share := min(0xff, uint32(math.Abs(float64(coverage))*0xff+0.5)); share > 0 {
				lay(row[4*from:4*x], ink, share)
			}
			from, coverage = x, coverage+s.changes[x]
			s.changes[x] = 0
		}
	}
	clear(s.changed)
}

// lay blends a share of ink, out of 255, into a run of pixels.
func lay(run []byte, ink color.RGBA, share uint32) {
	over := uint32(ink.R) | uint32(ink.G)<<8 | uint32(ink.B)<<16 | uint32(ink.A)<<24
	if share == 0xff && ink.A == 0xff {
		binary.LittleEndian.PutUint32(run, over)
		for done := 4; done < len(run); done *= 2 {
			copy(run[done:], run[:done])
		}
		return
	}
	over = scaled(over, share)
	kept := 0xff - over>>24
	for ; len(run) >= 4; run = run[4:] {
		binary.LittleEndian.PutUint32(run, over+scaled(binary.LittleEndian.Uint32(run), kept))
	}
}

// scaled multiplies a pixel's four channels at once by a share out of 255, and rounds them.
func scaled(pixel, share uint32) uint32 {
	const lanes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	wide := (uint64(pixel)|uint64(pixel)<<24)&lanes*uint64(share) + halves
	wide = (wide + wide>>8&lanes) >> 8 & lanes
	return uint32(wide | wide>>24)
}
