package speaker

import (
	"encoding/binary"
	"io"
	"math"
)

const (
	// channels is stereo, the one layout that every driver takes.
	channels  = 2
	frameSize = channels * 4
)

// source gives out mono samples, and says how many: none once it is over.
type source interface {
	Fill(samples []float32) int
}

// recording is the source of samples that are already made.
type recording []float32

func (r *recording) Fill(samples []float32) int {
	count := copy(samples, *r)
	*r = (*r)[count:]
	return count
}

// stream encodes a source as the device asks for it: each sample to every channel, as a little-endian float.
type stream struct {
	source source
	mono   [1024]float32
}

func (s *stream) Read(pcm []byte) (int, error) {
	if len(pcm) < frameSize {
		return 0, io.ErrShortBuffer
	}
	count := s.source.Fill(s.mono[:min(len(s.mono), len(pcm)/frameSize)])
	if count == 0 {
		return 0, io.EOF
	}
	for i := range count * channels {
		binary.LittleEndian.PutUint32(pcm[4*i:], math.Float32bits(s.mono[i/channels]))
	}
	return count * frameSize, nil
}
