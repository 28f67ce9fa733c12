package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// tree is the files of a package, by their paths with slashes.
type tree map[string]file

type file struct {
	data []byte
	mode fs.FileMode
}

func plain(data []byte) file    { return file{data, 0o644} }
func runnable(data []byte) file { return file{data, 0o755} }

func (t tree) paths() []string { return slices.Sorted(maps.Keys(t)) }

// under moves the files into a folder.
func (t tree) under(folder string) tree {
	moved := tree{}
	for path, f := range t {
		moved[folder+"/"+path] = f
	}
	return moved
}

// writeFolder replaces a folder. Its modes do not depend on the builder's umask.
func (t tree) writeFolder(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, f := range t {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, f.data, f.mode), os.Chmod(path, f.mode)); err != nil {
			return err
		}
	}
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return os.Chmod(path, 0o755)
	})
}

func (t tree) writeTarball(path string) error {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, name := range t.paths() {
		f := t[name]
		if err := archive.WriteHeader(&tar.Header{Name: name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: time.Now().Truncate(time.Second)}); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), compressed.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

func (t tree) writeZip(path string) error {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range t.paths() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(t[name].mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(t[name].data); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}
