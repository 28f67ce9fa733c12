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
		if view.pixels(sprite.At).Size() != textures[i].img.Rect.Size() { // only the graphics card stretches
			still = i
			break
		}
	}
	if still < len(u.sprites)+worthMerging {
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
		draw.DrawMask(u.texture.img, view.pixels(sprites[i].At).Sub(area.Min), textures[i].img, image.Point{}, fade, image.Point{}, draw.Over)
	}
	for _, object := range u.texture.objects {
		object.Refresh()
	}
	u.sprites = slices.Clone(sprites[:still])
	return still
}
