package neural

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
)

const rowBytes = 4 * Width

// Bytes writes the rows as little-endian 32-bit floats.
func (n Net) Bytes() []byte {
	data := make([]byte, 0, len(n)*rowBytes)
	for i := range n {
		for _, weight := range &n[i] {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(weight))
		}
	}
	return data
}

// Read loads what Bytes wrote, which must be so many rows.
func Read(folder fs.FS, name string, rows int) (Net, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	if len(data) != rows*rowBytes {
		return nil, fmt.Errorf("%s has %d bytes and needs %d: it was trained for other inputs", name, len(data), rows*rowBytes)
	}
	net := make(Net, rows)
	for i := range rows * Width {
		net[i/Width][i%Width] = math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return net, nil
}
