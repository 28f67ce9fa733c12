package speaker

import (
	"sync"
	"testing"
	"testing/synctest"

	"dinotable/app/internal/sound"
)

// fakeDevice records what it is asked to do. Like a stalled device, it ends no playback by itself.
type fakeDevice struct {
	mu        sync.Mutex
	playbacks []*fakePlayback
	suspended bool
	err       error
}

type fakePlayback struct {
	device *fakeDevice
	source source
	gains  []float64 // each that it has had
	ended  bool
}

// withSpeaker runs a test on a fake device and a fake clock. It fails if a goroutine outlives Close.
func withSpeaker(t *testing.T, test func(*testing.T, *Speaker, *fakeDevice)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		dev := &fakeDevice{}
		s := newSpeaker(func() (device, error) { return dev, nil })
		defer s.Close()
		test(t, s, dev)
	})
}

func (d *fakeDevice) Start(samples source, gain float64) playback {
	d.mu.Lock()
	defer d.mu.Unlock()
	p := &fakePlayback{device: d, source: samples, gains: []float64{gain}}
	d.playbacks = append(d.playbacks, p)
	return p
}

func (d *fakeDevice) Suspend() error { return d.do(func() { d.suspended = true }) }
func (d *fakeDevice) Resume() error  { return d.do(func() { d.suspended = false }) }
func (d *fakeDevice) Err() error     { return d.do(func() {}) }

func (d *fakeDevice) do(change func()) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
	return d.err
}

func (d *fakeDevice) fail(err error) {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.err = err
}

func (d *fakeDevice) started() []*fakePlayback {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.playbacks
}

func (d *fakeDevice) isSuspended() bool {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.suspended
}

func (p *fakePlayback) IsPlaying() bool {
	p.device.mu.Lock()
	defer p.device.mu.Unlock()
	return !p.ended
}

func (p *fakePlayback) Pause() {
	p.device.mu.Lock()
	defer p.device.mu.Unlock()
	p.ended = true
}

func (p *fakePlayback) SetVolume(gain float64) {
	p.device.mu.Lock()
	defer p.device.mu.Unlock()
	p.gains = append(p.gains, gain)
}

func (p *fakePlayback) gainsSoFar() []float64 {
	synctest.Wait()
	p.device.mu.Lock()
	defer p.device.mu.Unlock()
	return p.gains
}

func recordingOf(effect sound.Effect) source { return new(recording(effect.Samples())) }
