package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Cards is parts that only need cutting out. The sample stands for them in the list of contents.
func Cards(name words.Key, sample widgets.Look, size widgets.Point, faces []Drawing) Batch {
	return flat(Batch{name: name, sample: sample, size: size}, cutLine, faces)
}

// Counters is round cards.
func Counters(name words.Key, sample widgets.Look, width float32, faces []Drawing) Batch {
	round := cutLine
	round.Radius = widgets.Round
	return flat(Batch{name: name, sample: sample, size: point{X: width, Y: width}}, round, faces)
}

func flat(b Batch, edge widgets.Box, faces []Drawing) Batch {
	for _, face := range faces {
		b.parts = append(b.parts, func(p *Page, at rect) {
			face(p, at)
			p.Box(edge, at)
		})
	}
	return b
}

// Secret is the two sides of a folded egg.
type Secret struct {
	Top, Under Drawing
}

// Eggs fold shut like a book, to squares that lie on their secret.
func Eggs(sample widgets.Look, width float32, secrets []Secret) Batch {
	b := Batch{name: "cutouts.eggs", sample: sample, craft: foldedOver, size: point{X: 2 * width, Y: width}}
	for _, secret := range secrets {
		b.parts = append(b.parts, func(p *Page, at rect) {
			sides := at.Cells(2, 1, 0)
			secret.Under(p, sides[0])
			secret.Top(p, sides[1])
			p.foldLine(at.At(0.5, 0), at.At(0.5, 1))
			p.Box(cutLine, at)
		})
	}
	return b
}
