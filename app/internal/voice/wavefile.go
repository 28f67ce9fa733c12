package voice

import (
	"bytes"
	"encoding/binary"
	"os"
)

// soften turns down a file of 16-bit samples, as Pico writes them. Not every player can be told a volume.
func soften(path string, gain float64) error {
	if gain == 1 {
		return nil
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for samples := samplesIn(file); len(samples) >= 2; samples = samples[2:] {
		sample := int16(binary.LittleEndian.Uint16(samples))
		binary.LittleEndian.PutUint16(samples, uint16(int16(gain*float64(sample))))
	}
	return os.WriteFile(path, file, 0o600)
}

// samplesIn is what follows the name and the length of a WAV file's data.
func samplesIn(file []byte) []byte {
	const lengthSize = 4
	_, data, _ := bytes.Cut(file, []byte("data"))
	return data[min(len(data), lengthSize):]
}
