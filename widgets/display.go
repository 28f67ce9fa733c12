package widgets

import (
	"cmp"
	"image"
	"maps"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/sync/errgroup"
)

// viewport maps stage units to the window.
type viewport struct {
	density float32 // pixels to Fyne's unit
	scale   float32 // pixels to the stage's unit
	stretch Point   // 1 by 1, except in the middle of a resize
	origin  Point   // what is at the window's top left
}

// pixels snaps an area to whole pixels. Its size does not depend on its place,
// so a sprite that moves is neither blurred nor painted again.
func (v viewport) pixels(r Rect) image.Rectangle {
	at := image.Pt(round((r.X-v.origin.X)*v.scale), round((r.Y-v.origin.Y)*v.scale))
	return image.Rectangle{at, at.Add(image.Pt(max(1, round(r.W*v.scale)), max(1, round(r.H*v.scale))))}
}

// display turns sprites into Fyne images. It paints each look once for each
// size, and keeps the Fyne objects too, because each one owns a texture.
type display struct {
	objects  []fyne.CanvasObject
	textures map[textureKey]*texture
	shown    []Sprite
	view     viewport
	frames   int
	// Refreshing the stage would drop every texture; refreshing this only repaints.
	nudge canvas.Rectangle
}

type textureKey struct {
	look  Look
	size  image.Point
	scale float32
}

type texture struct {
	img     *image.RGBA
	objects []*canvas.Image
	taken   int // objects in use in the frame lastIn
	lastIn  int
}

func (v viewport) key(sprite Sprite) textureKey {
	const largest = 4096 // pixels along an edge that every graphics card takes
	v.scale = min(v.scale, largest/max(sprite.Size.X, sprite.Size.Y))
	return textureKey{sprite.Look, v.pixels(Rect{W: sprite.Size.X, H: sprite.Size.Y}).Size(), v.scale}
}

func (d *display) show(sprites []Sprite, view viewport) {
	if view == d.view && slices.Equal(sprites, d.shown) {
		return
	}
	d.shown, d.view = sprites, view
	d.frames++
	d.objects = append(make([]fyne.CanvasObject, 0, len(sprites)+1), &d.nudge)
	across, down := view.stretch.X/view.density, view.stretch.Y/view.density
	for i, texture := range d.paint(sprites) {
		at := view.pixels(sprites[i].At)
		object := texture.take()
		object.Translucency = float64(1 - sprites[i].Opacity)
		object.Move(fyne.NewPos(float32(at.Min.X)*across, float32(at.Min.Y)*down))
		object.Resize(fyne.NewSize(float32(at.Dx())*across, float32(at.Dy())*down))
		d.objects = append(d.objects, object)
	}
	d.nudge.Refresh()
}

// paint finds each sprite's texture, and paints the missing ones on all cores.
func (d *display) paint(sprites []Sprite) []*texture {
	if d.textures == nil {
		d.textures = map[textureKey]*texture{}
	}
	var painting errgroup.Group
	painting.SetLimit(runtime.GOMAXPROCS(0))
	known := len(d.textures)
	textures := make([]*texture, len(sprites))
	for i, sprite := range sprites {
		key := d.view.key(sprite)
		t := d.textures[key]
		if t == nil {
			t = &texture{img: image.NewRGBA(image.Rectangle{Max: key.size})}
			d.textures[key] = t
			painting.Go(func() error {
				key.look.paint(painter{t.img, key.scale, Rect{W: float32(key.size.X) / key.scale, H: float32(key.size.Y) / key.scale}})
				return nil
			})
		}
		t.taken, t.lastIn, textures[i] = 0, d.frames, t
	}
	_ = painting.Wait() // painting logs its own faults
	if len(d.textures) > known {
		d.evict()
	}
	return textures
}

func (t *texture) take() *canvas.Image {
	if t.taken == len(t.objects) {
		t.objects = append(t.objects, &canvas.Image{Image: t.img, ScaleMode: canvas.ImageScaleFastest})
	}
	t.taken++
	return t.objects[t.taken-1]
}

// evict drops the textures longest unused, down to a few windows' worth.
func (d *display) evict() {
	budget := int(4 * leastWidth * leastHeight * 4 * d.view.scale * d.view.scale)
	newestFirst := slices.SortedFunc(maps.Keys(d.textures), func(a, b textureKey) int {
		return cmp.Compare(d.textures[b].lastIn, d.textures[a].lastIn)
	})
	for _, key := range newestFirst {
		t := d.textures[key]
		if budget -= len(t.img.Pix); budget >= 0 || t.lastIn == d.frames {
			continue
		}
		for _, object := range t.objects {
			object.Image = nil // Fyne holds on to the object for a minute
			canvas.Refresh(object)
		}
		delete(d.textures, key)
	}
}
