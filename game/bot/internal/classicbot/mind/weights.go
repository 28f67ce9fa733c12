package mind

import (
	"embed"
	"errors"
	"io/fs"
	"sync"

	"dinotable/game/bot/internal/classicbot/belief"
	"dinotable/game/bot/internal/classicbot/policy"
	"dinotable/game/bot/internal/classicbot/worth"
	"dinotable/game/internal/habit"
	"dinotable/game/internal/neural"
)

// Weights is all that has been learned.
type Weights struct {
	belief.Reader
	Worth  worth.Scale
	Policy neural.Net
}

// The files of the weights, besides those of package habit.
const (
	ConductFile = "conduct.bin"
	WorthFile   = "worth.bin"
	PolicyFile  = "policy.bin"
)

// docs/opponents.md says how to make them again.
//
//go:embed *.bin
var files embed.FS

// Learned returns the weights that ship with the program.
var Learned = sync.OnceValue(func() *Weights {
	weights, err := read(files, habit.Learned())
	if err != nil {
		panic(err) // every test of a move would fail
	}
	return weights
})

// Read loads weights from a trainer's folder.
func Read(folder fs.FS) (*Weights, error) {
	setups, err := habit.Read(folder)
	if err != nil {
		return nil, err
	}
	return read(folder, setups)
}

func read(folder fs.FS, setups *habit.Model) (*Weights, error) {
	conduct, conductErr := neural.Read(folder, ConductFile, belief.Layout.Rows())
	scale, worthErr := neural.Read(folder, WorthFile, worth.Rows)
	net, policyErr := neural.Read(folder, PolicyFile, policy.Layout.Rows())
	return &Weights{belief.Reader{Setups: setups, Conduct: conduct}, worth.Scale(scale), net}, errors.Join(conductErr, worthErr, policyErr)
}
