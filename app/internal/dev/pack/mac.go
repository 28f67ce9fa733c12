package main

import (
	"encoding/binary"
	"errors"
	"path/filepath"
	"runtime"
)

func packMac(p project) (string, error) {
	if runtime.GOOS != "darwin" {
		return "", errors.New("only a Mac can build it")
	}
	built, err := p.build(nil, "")
	if err != nil {
		return "", err
	}
	path := filepath.Join(dist, p.Details.Name+".app")
	if err := p.bundle(built).writeFolder(path); err != nil {
		return "", err
	}
	// Apple silicon runs nothing unsigned, and "-" signs with no certificate.
	_, err = run(p.root, nil, "codesign", "--force", "--sign", "-", path)
	return path, err
}

func (p project) bundle(built program) tree {
	return tree{
		"Info.plist":            plain(fill("Info.plist", p)),
		"MacOS/dinotable":       runnable(built.binary),
		"Resources/icon.icns":   plain(icnsChunk("icns", icnsChunk("ic08", p.icon))), // ic08 is a PNG of 256 pixels
		"Resources/LICENSE.txt": plain(fill("LICENSE.txt", p)),
		"Resources/NOTICES.txt": plain(built.notices),
	}.under("Contents")
}

func icnsChunk(kind string, data []byte) []byte {
	const header = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(header+len(data))), data...)
}
