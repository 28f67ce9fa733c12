package remote

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image/png"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"dinotable/widgets"
)

// album is the pictures of one device's frames. No two devices share one, and a page cannot
// ask for a picture: each is sent before the first frame that needs it, numbered in that order.
type album struct {
	sync.Mutex // held by the line that is being written
	pictures   map[subject]*picture
	pixels     int // of them all
	frames     int
	numbered   uint32
}

type picture struct {
	file   []byte
	number uint32 // 0 unless the page has it
	lastIn int    // a frame
	layer  int    // its place there
}

func newAlbum() *album { return &album{pictures: map[subject]*picture{}} }

// resume notes that a page has only the pictures up to a number.
func (a *album) resume(last uint32) {
	for _, p := range a.pictures {
		if p.number > last {
			p.number = 0
		}
	}
}

// gather returns the number of each layer's picture, the messages with those that the page lacks, and the numbers that it can forget.
func (a *album) gather(s *shot) (numbers []uint32, unsent [][]byte, forgotten []uint32) {
	a.frames++
	var painters errgroup.Group
	painters.SetLimit(runtime.GOMAXPROCS(0))
	for i, l := range s.layers {
		p := a.pictures[l.subject]
		if p == nil {
			p = &picture{}
			a.pictures[l.subject] = p
			a.pixels += l.subject.size.X * l.subject.size.Y
			painters.Go(func() (err error) {
				p.file, err = l.subject.paint()
				return err
			})
		}
		p.lastIn, p.layer = a.frames, i
	}
	_ = painters.Wait() // encoding to memory fails only for an empty picture, and none is
	for _, l := range s.layers {
		p := a.pictures[l.subject]
		if p.number == 0 {
			a.numbered++
			p.number = a.numbered
			unsent = append(unsent, append(binary.BigEndian.AppendUint32(nil, p.number), p.file...))
		}
		numbers = append(numbers, p.number)
	}
	return numbers, unsent, a.evict(s.size.X * s.size.Y)
}

// evict drops the pictures longest unused, since a page keeps each of them unpacked.
func (a *album) evict(screen int) (forgotten []uint32) {
	const screensKept, mostKept = 12, 40e6
	budget := min(screensKept*screen, mostKept)
	if a.pixels <= budget {
		return nil
	}
	oldestFirst := func(one, other subject) int {
		p, q := a.pictures[one], a.pictures[other]
		return cmp.Or(cmp.Compare(p.lastIn, q.lastIn), cmp.Compare(p.layer, q.layer))
	}
	for _, key := range slices.SortedFunc(maps.Keys(a.pictures), oldestFirst) {
		p := a.pictures[key]
		if a.pixels <= budget || p.lastIn == a.frames {
			break
		}
		if a.pixels -= key.size.X * key.size.Y; p.number != 0 {
			forgotten = append(forgotten, p.number)
		}
		delete(a.pictures, key)
	}
	return forgotten
}

func (s subject) paint() ([]byte, error) {
	var file bytes.Buffer
	size := widgets.Point{X: float32(s.size.X) / s.scale, Y: float32(s.size.Y) / s.scale}
	err := png.Encode(&file, paletted(widgets.Render(s.look, size, s.scale)))
	return file.Bytes(), err
}
