//go:build cgo

// Bare is the benchmark's baseline: a Fyne window of 100 rounded squares and 80
// small images, with nothing else. With the argument "animate" it moves one
// image for some seconds, and prints its frame rate.
package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"dinotable/app/internal/dev/bench/meter"
)

const cell = 76 // ten of them fill the window's height

func main() {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	program := app.NewWithID("org.dinotable.bare")
	board := container.NewWithoutLayout()
	place := func(object fyne.CanvasObject, index int, size float32) {
		object.Resize(fyne.NewSquareSize(size))
		object.Move(fyne.NewPos(132+float32(index%10*cell)+(cell-size)/2, 4+float32(index/10*cell)+(cell-size)/2))
		board.Add(object)
	}
	for i := range 100 {
		place(&canvas.Rectangle{FillColor: color.NRGBA{R: 0xb4, G: 0xd6, B: 0x7e, A: 0xff}, CornerRadius: 8}, i, cell-2)
	}
	pixels := image.NewRGBA(image.Rect(0, 0, 60, 60))
	draw.Draw(pixels, pixels.Bounds(), image.NewUniform(color.NRGBA{R: 0xf2, G: 0x69, B: 0x4a, A: 0xff}), image.Point{}, draw.Src)
	for i := range 80 {
		place(&canvas.Image{Image: pixels, ScaleMode: canvas.ImageScaleFastest}, i+i/40*20, 60)
	}

	window := program.NewWindow("Bare")
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1024, 768))
	window.SetContent(board)
	if len(os.Args) > 1 {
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
