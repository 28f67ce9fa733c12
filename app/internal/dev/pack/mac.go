package main

import (
	"encoding/binary"
	"path/filepath"
)

func (p project) packMac(built program) (string, error) {
	path := filepath.Join(dist, p.Details.Name+".app")
	if err := writeFolder(path, p.bundle(built).under("Contents")); err != nil {
		return "", err
	}
	// Apple silicon runs nothing unsigned, and "-" signs with no certificate.
	_, err := run(p.root, nil, "codesign", "--force", "--sign", "-", path)
	return path, err
}

func (p project) bundle(built program) tree {
	return tree{
		"Info.plist":            plain(fill("Info.plist", p)),
		"MacOS/dinotable":       runnable(built.binary),
		"Resources/icon.icns":   plain(icnsChunk("icns", icnsChunk("ic08", p.icon))), // ic08 is a PNG of 256 pixels
		"Resources/LICENSE.txt": plain(fill("LICENSE.txt", p)),
		"Resources/NOTICES.txt": plain(built.notices),
	}
}

func icnsChunk(kind string, data []byte) []byte {
	const header = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(header+len(data))), data...)
}
