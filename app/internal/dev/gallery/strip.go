package main

import (
	"image"
	"time"

	"golang.org/x/image/draw"

	"dinotable/app/internal/dev/uitest"
)

// strip is frames of a scene's animation at even steps, in rows, and then the table at rest.
func strip(driver *uitest.Driver, length time.Duration) image.Image {
	const frames, width, gap = 20, 2000, 4
	size, cols := driver.Capture().Bounds().Size(), 4
	if size.X < size.Y {
		cols = 10
	}
	cell := image.Pt(width/cols, width/cols*size.Y/size.X)
	sheet := image.NewRGBA(image.Rect(0, 0, width, frames/cols*cell.Y))
	for i := range frames {
		corner := image.Pt(i%cols*cell.X, i/cols*cell.Y)
		frame := capture(driver)
		draw.BiLinear.Scale(sheet, image.Rectangle{corner, corner.Add(cell).Sub(image.Pt(gap, gap))}, frame, frame.Bounds(), draw.Src, nil)
		driver.Wait(length / (frames - 1))
	}
	return sheet
}

// animationLength plays the animation that is on the screen to its end.
func animationLength(driver *uitest.Driver) (length time.Duration) {
	const step = 50 * time.Millisecond
	for ; driver.Has("skip") || driver.Animating(); length += step {
		driver.Wait(step)
	}
	return length
}
