package widgets

import (
	"cmp"
	"image"
	"runtime"
	"slices"
	"sync"
)

// painting is a look, and the empty image that it is to fill.
type painting struct {
	textureKey
	img *image.RGBA
}

// easel shares paintings out among the cores.
type easel struct {
	waiting  chan painting
	painters sync.WaitGroup
}

// start sets all cores to work but the caller's, the largest paintings first so that they end together.
func (e *easel) start(paintings []painting) {
	slices.SortFunc(paintings, func(a, b painting) int { return cmp.Compare(len(b.img.Pix), len(a.img.Pix)) })
	waiting := make(chan painting, len(paintings))
	for _, p := range paintings {
		waiting <- p
	}
	close(waiting)
	e.waiting = waiting
	for range min(len(paintings), max(1, runtime.GOMAXPROCS(0)-1)) {
		e.painters.Go(func() { paintAll(waiting) })
	}
}

// finish joins in, and returns when all is painted.
func (e *easel) finish() {
	if e.waiting != nil {
		paintAll(e.waiting)
		e.painters.Wait()
		e.waiting = nil
	}
}

func paintAll(waiting <-chan painting) {
	for p := range waiting {
		p.look.paint(painter{p.img, p.scale, Rect{W: float32(p.size.X) / p.scale, H: float32(p.size.Y) / p.scale}})
	}
}
