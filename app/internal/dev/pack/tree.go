package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"
)

// tree is the files of a package, by their paths with slashes.
type tree map[string]*fstest.MapFile

func entry(data []byte, mode fs.FileMode) *fstest.MapFile {
	return &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Now().Truncate(time.Second)}
}

func plain(data []byte) *fstest.MapFile    { return entry(data, 0o644) }
func runnable(data []byte) *fstest.MapFile { return entry(data, 0o755) }

// under moves the files into a folder. It lists every folder, since MapFS would make them read-only.
func (t tree) under(folder string) fstest.MapFS {
	moved := fstest.MapFS{}
	for name, file := range t {
		name = path.Join(folder, name)
		moved[name] = file
		for name != "." {
			name = path.Dir(name)
			moved[name] = entry(nil, fs.ModeDir|0o755)
		}
	}
	return moved
}

// writeFolder replaces a folder. Its modes do not depend on the builder's umask.
func writeFolder(dir string, files fstest.MapFS) error {
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, files)); err != nil {
		return err
	}
	for name, file := range files {
		if err := os.Chmod(filepath.Join(dir, name), file.Mode); err != nil {
			return err
		}
	}
	return nil
}

func writeTarball(path string, files fs.FS) error {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	if err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

func writeZip(path string, files fs.FS) error {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	if err := errors.Join(archive.AddFS(files), archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}
