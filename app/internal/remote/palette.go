package remote

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"slices"
)

// shade is a pixel's red, green, blue and alpha.
type shade uint32

func (s shade) colour() color.RGBA {
	return color.RGBA{R: uint8(s >> 24), G: uint8(s >> 16), B: uint8(s >> 8), A: uint8(s)}
}

// apart is the most that any channel differs by.
func (s shade) apart(other shade) (most int) {
	for shift := 0; shift < 32; shift += 8 {
		by := int(uint8(s>>shift)) - int(uint8(other>>shift))
		most = max(most, by, -by)
	}
	return most
}

// paletted makes a picture a third as large to send. Our art is flat colours, which
// stay exact. Only blends, as along an edge or in a glow, are rounded.
func paletted(from *image.RGBA) *image.Paletted {
	counts := map[shade]int{}
	eachRun(from, func(s shade, _, length int) { counts[s] += length })
	palette, places := choosePalette(counts, len(from.Pix)/4)
	to := image.NewPaletted(from.Rect, nil)
	for _, s := range palette {
		to.Palette = append(to.Palette, s.colour())
	}
	eachRun(from, func(s shade, start, length int) {
		place := places[s]
		for i := range length {
			to.Pix[start+i] = place
		}
	})
	return to
}

// eachRun visits each stretch of pixels that are alike.
func eachRun(picture *image.RGBA, visit func(s shade, start, length int)) {
	at := func(pixel int) shade { return shade(binary.BigEndian.Uint32(picture.Pix[4*pixel:])) }
	for start, end, count := 0, 0, len(picture.Pix)/4; start < count; start = end {
		for end < count && at(end) == at(start) {
			end++
		}
		visit(at(start), start, end-start)
	}
}

// choosePalette takes the commonest shades first, and leaves out a rare one that is near enough to one of them.
func choosePalette(counts map[shade]int, pixels int) (palette []shade, places map[shade]uint8) {
	const size, mostFlat, flatShare = 256, 128, 2000 // a flat colour covers one pixel in so many
	shades := slices.SortedFunc(maps.Keys(counts), func(a, b shade) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	for near := 7; palette == nil || len(palette) > size; near += near / 3 {
		palette = palette[:0]
		for i, s := range shades {
			flat := i < mostFlat && counts[s] > max(pixels/flatShare, 150)
			if !flat && slices.ContainsFunc(palette, func(taken shade) bool { return s.apart(taken) <= near }) {
				continue
			}
			if palette = append(palette, s); len(palette) > size {
				break
			}
		}
	}
	places = make(map[shade]uint8, len(shades))
	for _, s := range shades {
		nearest := slices.MinFunc(palette, func(a, b shade) int { return cmp.Compare(s.apart(a), s.apart(b)) })
		places[s] = uint8(slices.Index(palette, nearest))
	}
	return palette, places
}
