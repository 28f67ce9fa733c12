package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
)

const (
	frameTime   = 110 * time.Millisecond
	sceneFrames = 85 // at most
	unchanged   = 0  // the palette's transparent colour
)

func writeFilm(path string, language words.Language, size fyne.Size) error {
	var film gif.GIF
	for _, scene := range uitest.Highlights() {
		err := visit(scene, language, size, func(driver *uitest.Driver) error {
			frames := []image.Image{capture(driver)}
			for driver.Animating() && len(frames) < sceneFrames {
				driver.Wait(frameTime)
				frames = append(frames, capture(driver))
			}
			appendScene(&film, frames)
			return nil
		})
		if err != nil {
			return err
		}
	}
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, &film); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}

// appendScene keeps only what changes from frame to frame, and holds the last.
func appendScene(film *gif.GIF, frames []image.Image) {
	const tick, hold = 10 * time.Millisecond, time.Second
	palette, nearest := commonColours(frames), map[color.Color]uint8{}
	shown := image.NewPaletted(frames[0].Bounds(), palette)
	for _, frame := range frames {
		change := image.NewPaletted(shown.Rect, palette)
		for i := range change.Pix {
			pixel := frame.At(i%shown.Stride, i/shown.Stride)
			index, known := nearest[pixel]
			if !known {
				index = uint8(palette.Index(pixel))
				nearest[pixel] = index
			}
			if index != shown.Pix[i] {
				change.Pix[i], shown.Pix[i] = index, index
			}
		}
		film.Image, film.Delay = append(film.Image, change), append(film.Delay, int(frameTime/tick))
	}
	film.Delay[len(film.Delay)-1] = int(hold / tick)
}

// commonColours suits art in flat colours, which dithering would spoil.
func commonColours(frames []image.Image) color.Palette {
	const colours, sample, alike = 256, 3, 8
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for y := 0; y < frame.Bounds().Dy(); y += sample {
			for x := 0; x < frame.Bounds().Dx(); x += sample {
				r, g, b, _ := frame.At(x, y).RGBA()
				round := func(channel uint32) uint8 { return uint8(channel>>8)/alike*alike + alike/2 }
				counts[color.RGBA{round(r), round(g), round(b), 255}]++
			}
		}
	}
	ranked := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := color.Palette{unchanged: color.Transparent}
	for _, colour := range ranked[:min(len(ranked), colours-1)] {
		palette = append(palette, colour)
	}
	return palette
}
