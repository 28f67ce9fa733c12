//go:build cgo

// Bare is the benchmark's baseline: a Fyne window of 100 rounded squares and 80
// small images, with nothing else. At any size they reach from its top to its foot.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"dinotable/app/internal/dev/bench/meter"
)

func main() {
	width, height := flag.Int("width", 1024, "of the window"), flag.Int("height", 768, "of the window")
	animated := flag.Bool("animate", false, "move one image for some seconds, and print the frame rate")
	flag.Parse()
	cell := *height / 10
	corner, piece := image.Pt(*width-10*cell, *height-10*cell).Div(2), cell*15/19

	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID("org.dinotable.bare")
	board := container.NewWithoutLayout()
	place := func(object fyne.CanvasObject, index, size int) {
		at := corner.Add(image.Pt(index%10*cell+(cell-size)/2, index/10*cell+(cell-size)/2))
		object.Resize(fyne.NewSquareSize(float32(size)))
		object.Move(fyne.NewPos(float32(at.X), float32(at.Y)))
		board.Add(object)
	}
	for i := range 100 {
		place(&canvas.Rectangle{FillColor: color.NRGBA{R: 0xb4, G: 0xd6, B: 0x7e, A: 0xff}, CornerRadius: 8}, i, cell-2)
	}
	pixels := image.NewRGBA(image.Rect(0, 0, piece, piece))
	draw.Draw(pixels, pixels.Bounds(), image.NewUniform(color.NRGBA{R: 0xf2, G: 0x69, B: 0x4a, A: 0xff}), image.Point{}, draw.Src)
	for i := range 80 {
		place(&canvas.Image{Image: pixels, ScaleMode: canvas.ImageScaleFastest}, i+i/40*20, piece)
	}

	window := program.NewWindow("Bare")
	window.SetPadded(false)
	window.Resize(fyne.NewSize(float32(*width), float32(*height)))
	window.SetContent(board)
	if *animated {
		time.AfterFunc(2*time.Second, func() { fyne.Do(func() { animate(program, board.Objects[179]) }) })
	}
	window.ShowAndRun()
}

func animate(program fyne.App, object fyne.CanvasObject) {
	var frames meter.Frames
	step := 0
	frames.Start(func() bool {
		step++
		object.Move(fyne.NewPos(float32(140+step*3%600), 340))
		return true
	})
	time.AfterFunc(4*time.Second, func() {
		fyne.Do(func() {
			fmt.Println(frames.Rate())
			program.Quit()
		})
	})
}
