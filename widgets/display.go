package widgets

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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

// lay puts a Fyne object over some pixels.
func (v viewport) lay(object fyne.CanvasObject, at image.Rectangle) {
	across, down := v.stretch.X/v.density, v.stretch.Y/v.density
	object.Move(fyne.NewPos(float32(at.Min.X)*across, float32(at.Min.Y)*down))
	object.Resize(fyne.NewSize(float32(at.Dx())*across, float32(at.Dy())*down))
}

// display turns sprites into Fyne images. It paints each look once for each
// size, and keeps the Fyne objects too, because each one owns a texture.
type display struct {
	objects  []fyne.CanvasObject
	textures map[textureKey]*texture
	shown    []Sprite
	view     viewport
	frames   int
	easel    easel
	underlay underlay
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

// show shows the sprites; animated says that more frames follow at once.
func (d *display) show(sprites []Sprite, view viewport, animated bool) {
	if view == d.view && slices.Equal(sprites, d.shown) {
		return
	}
	still := 0
	if animated && view == d.view {
		still = commonStart(sprites, d.shown)
	}
	d.shown, d.view = sprites, view
	d.easel.finish() // whatever was prepared
	textures := d.paint(sprites, view)
	d.easel.finish()

	d.objects = append(make([]fyne.CanvasObject, 0, len(sprites)+1), &d.nudge)
	merged := d.underlay.update(sprites, textures, still, view)
	if merged > 0 {
		d.underlay.texture.taken = 0
		d.place(&d.underlay.texture, sprites[0])
	}
	for i := merged; i < len(sprites); i++ {
		d.place(textures[i], sprites[i])
	}
	d.nudge.Refresh()
}

func (d *display) place(t *texture, sprite Sprite) {
	if t.taken == len(t.objects) {
		t.objects = append(t.objects, &canvas.Image{Image: t.img})
	}
	at, object := d.view.pixels(sprite.At), t.objects[t.taken]
	t.taken++
	object.Translucency = float64(1 - sprite.Opacity)
	object.ScaleMode = canvas.ImageScaleFastest
	if at.Size() == t.img.Rect.Size() && d.view.stretch == (Point{1, 1}) {
		object.ScaleMode = canvas.ImageScalePixels // the same picture, for less work with no graphics card
	}
	d.view.lay(object, at)
	d.objects = append(d.objects, object)
}

// paint finds each sprite's texture, and starts painting the missing ones.
func (d *display) paint(sprites []Sprite, view viewport) []*texture {
	if d.textures == nil {
		d.textures = map[textureKey]*texture{}
	}
	d.frames++
	textures := make([]*texture, len(sprites))
	var missing []painting
	for i, sprite := range sprites {
		key := view.key(sprite)
		t := d.textures[key]
		if t == nil {
			t = &texture{img: image.NewRGBA(image.Rectangle{Max: key.size})}
			d.textures[key] = t
			missing = append(missing, painting{key, t.img})
		}
		t.taken, t.lastIn, textures[i] = 0, d.frames, t
	}
	if len(missing) > 0 {
		d.evict(view)
		d.easel.start(missing)
	}
	return textures
}

func (t *texture) release() {
	for _, object := range t.objects {
		object.Image = nil // Fyne holds on to the object for a minute
		canvas.Refresh(object)
	}
}

// evict drops the textures longest unused, down to a few windows' worth.
func (d *display) evict(view viewport) {
	budget := int(3 * leastWidth * leastHeight * 4 * view.scale * view.scale)
	newestFirst := slices.SortedFunc(maps.Keys(d.textures), func(a, b textureKey) int {
		return cmp.Compare(d.textures[b].lastIn, d.textures[a].lastIn)
	})
	for _, key := range newestFirst {
		t := d.textures[key]
		if budget -= len(t.img.Pix); budget < 0 && t.lastIn != d.frames {
			t.release()
			delete(d.textures, key)
		}
	}
}
