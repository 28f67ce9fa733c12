package settings

import "dinotable/game"

// Volume is how loud something is while it is switched on.
type Volume string

// The volumes.
const (
	Quiet  Volume = "quiet"
	Medium Volume = "medium"
	Loud   Volume = "loud"
)

// UnmarshalText reads a volume.
func (v *Volume) UnmarshalText(text []byte) error {
	return game.ParseWord(v, text, Quiet, Medium, Loud)
}

// Gain is the share of the full amplitude. The steps are 7 dB apart, which nobody can miss.
func (v Volume) Gain() float64 {
	switch v {
	case Quiet:
		return 0.2
	case Medium:
		return 0.45
	default:
		return 1
	}
}
