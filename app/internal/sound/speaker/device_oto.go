//go:build cgo || windows || darwin

package speaker

import (
	"sync"

	"github.com/ebitengine/oto/v3"

	"dinotable/app/internal/sound"
)

// sharedContext is made once, because oto allows a process only one and cannot close it.
var sharedContext = sync.OnceValues(func() (*oto.Context, error) {
	ctx, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sound.SampleRate,
		ChannelCount: channels,
		Format:       oto.FormatFloat32LE,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return ctx, ctx.Err() // a missing device shows only here
})

func openDevice() (device, error) {
	if err := prepareDriver(); err != nil {
		return nil, err
	}
	ctx, err := sharedContext()
	if err != nil {
		return nil, err
	}
	return otoDevice{ctx}, ctx.Resume() // an earlier Speaker leaves it suspended
}

type otoDevice struct{ *oto.Context }

func (d otoDevice) Start(samples source, gain float64) playback {
	player := d.NewPlayer(&stream{source: samples})
	player.SetVolume(gain)
	player.Play()
	return player
}
