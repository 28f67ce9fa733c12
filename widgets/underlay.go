package widgets

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// underlay is the sprites at the bottom of a frame, merged into one texture
// while they hold still. With no graphics card, each layer of pixels costs
// time in every frame, and a battle plays over a hundred pieces at rest.
type underlay struct {
	sprites []Sprite
	texture texture
}

const (
	// worthMerging is how many more sprites must hold still before merging repays itself.
	worthMerging = 30
	// largestUnderlay, in pixels: beyond it merging would drop a frame.
	largestUnderlay = 1920 * 1200
)

// repays reports whether some sprites are worth merging: they are many, or they cover much.
func repays(sprites []Sprite) bool {
	var covered float32
	for _, sprite := range sprites {
		covered += sprite.At.W * sprite.At.H
	}
	return len(sprites) >= worthMerging || (len(sprites) > 1 && covered > leastWidth*leastHeight)
}

func commonStart(one, other []Sprite) (count int) {
	for count < min(len(one), len(other)) && one[count] == other[count] {
		count++
	}
	return count
}

// update takes the sprites that have held still since the last frame, and
// returns how many of the frame's it now stands for.
func (u *underlay) update(sprites []Sprite, textures []*texture, still int, view viewport) int {
	if commonStart(u.sprites, sprites) < len(u.sprites) || still == 0 {
		u.sprites = nil
	}
	for i, sprite := range sprites[:still] {
		_, flat := sprite.Look.(Flat)
		if (!flat || i == 0) && view.pixels(sprite.At).Size() != textures[i].img.Rect.Size() { // only the graphics card stretches
			still = i
			break
		}
	}
	if !repays(sprites[len(u.sprites):max(still, len(u.sprites))]) {
		return len(u.sprites)
	}
	// The first sprite is the scenery, which lies under all the rest.
	area := view.pixels(sprites[0].At)
	if area.Dx()*area.Dy() > largestUnderlay || view.stretch != (Point{1, 1}) {
		return 0
	}
	if u.texture.img == nil || u.texture.img.Rect.Size() != area.Size() {
		u.texture.release()
		u.texture = texture{img: image.NewRGBA(image.Rectangle{Max: area.Size()})}
	}
	draw.Draw(u.texture.img, u.texture.img.Rect, textures[0].img, image.Point{}, draw.Src)
	for i := 1; i < still; i++ {
		var fade image.Image
		if sprites[i].Opacity < 1 {
			fade = image.NewUniform(color.Alpha{A: uint8(sprites[i].Opacity * 255)})
		}
		var layer image.Image = textures[i].img
		if flat, is := sprites[i].Look.(Flat); is {
			layer, fade = image.NewUniform(faded(flat.Colour, sprites[i].Opacity)), nil
		}
		draw.DrawMask(u.texture.img, view.pixels(sprites[i].At).Sub(area.Min), layer, image.Point{}, fade, image.Point{}, draw.Over)
	}
	for _, object := range u.texture.objects {
		object.Refresh()
	}
	u.sprites = slices.Clone(sprites[:still])
	return still
}
