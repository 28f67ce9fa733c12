package main

import (
	"image"
	"log"
	"slices"
	"sync"
	"time"
)

// startUp measures the seconds from a program's launch until its whole picture is on the
// display. It learns that picture from a first run, which is left to come to rest.
func (b bench) startUp(program string, args ...string) func() float64 {
	atRest := sync.OnceValue(func() glimpse {
		command := b.command(program, args...)
		check(command.Start())
		defer kill(command)
		b.await(program+" never filled the display", func() bool { return b.reached() && b.glimpse().drawn() })
		time.Sleep(2 * time.Second)
		return b.glimpse()
	})
	return func() float64 {
		picture := atRest()
		time.Sleep(300 * time.Millisecond)
		if b.reached() {
			log.Panic("the last window is still on the display")
		}
		command, began := b.command(program, args...), time.Now()
		check(command.Start())
		defer kill(command)
		b.await(program+" never showed its picture", func() bool { return b.reached() && b.glimpse().shows(picture) })
		return time.Since(began).Seconds()
	}
}

func (bench) await(failure string, done func() bool) {
	for began := time.Now(); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			log.Panic(failure)
		}
	}
}

// pixel is red, green and blue.
type pixel [3]byte

// glimpse is rows of the display, evenly spread from the first to the last.
type glimpse [][]pixel

func (b bench) glimpse() (rows glimpse) {
	const count = 12
	for i := range count {
		rows = append(rows, b.pixels(0, i*(b.display.Size.Y-1)/(count-1), b.display.Size.X))
	}
	return rows
}

// reached reports whether the display's last pixel is painted. It is cheap enough to ask all the time.
func (b bench) reached() bool {
	return b.pixels(b.display.Size.X-1, b.display.Size.Y-1, 1)[0] != pixel{}
}

// pixels reads part of a row.
func (b bench) pixels(x, y, count int) []pixel {
	seen, row := must(b.display.Look(image.Rect(x, y, x+count, y+1))), make([]pixel, count)
	for i := range row {
		row[i] = pixel(seen.Pix[seen.PixOffset(x+i, y):])
	}
	return row
}

// drawn reports whether a window with something in it fills the display, which is otherwise black.
func (g glimpse) drawn() bool {
	short := func(row []pixel) bool { return row[0] == pixel{} || row[len(row)-1] == pixel{} }
	varied := func(row []pixel) bool { return slices.ContainsFunc(row, func(p pixel) bool { return p != row[0] }) }
	return !slices.ContainsFunc(g, short) && slices.ContainsFunc(g, varied)
}

// shows reports whether this is a picture, sharp and at its full size. It compares
// the pixels at edges, which any stretching changes, and lets a few go for a blink.
func (g glimpse) shows(picture glimpse) bool {
	edges, same := 0, 0
	for y, row := range picture {
		for x := 1; x < len(row); x++ {
			if row[x] == row[x-1] {
				continue
			}
			if edges++; g[y][x] == row[x] && g[y][x-1] == row[x-1] {
				same++
			}
		}
	}
	return g.drawn() && 10*same >= 9*edges
}
