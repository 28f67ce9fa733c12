package main

import (
	"fmt"
	"image"
	"image/draw"
	"strings"

	"dinotable/assets"
	"dinotable/theme"
)

func named(list string) (pictures []assets.Picture) {
	for name := range strings.FieldsSeq(list) {
		pictures = append(pictures, assets.Picture(name))
	}
	return pictures
}

// saveContactSheet shows each picture large, and at 48 pixels, with no names to go by.
func saveContactSheet(path string, pictures []assets.Picture) error {
	const width, tiny, gap = 2000, 48, 8
	cols := 10
	if len(pictures) <= 30 {
		cols = min(len(pictures), 5)
	}
	cell := width / cols
	large := cell - tiny - gap
	sheet := image.NewRGBA(image.Rect(0, 0, width, (len(pictures)+cols-1)/cols*(large+2*gap)))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(theme.Light.Well), image.Point{}, draw.Src)
	for i, picture := range pictures {
		svg, err := picture.SVG()
		if err != nil {
			return err
		}
		corner := image.Pt(i%cols*cell+gap/2, i/cols*(large+2*gap)+gap)
		for _, area := range []image.Rectangle{image.Rect(0, 0, large, large), image.Rect(large, large-tiny, large+tiny, large)} {
			if err := assets.Paint(sheet, area.Add(corner), svg, assets.Pose{}); err != nil {
				return fmt.Errorf("%s: %w", picture, err)
			}
		}
	}
	return save(path, sheet)
}
