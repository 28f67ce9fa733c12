// Gallery renders a contact sheet of the art, and every screen, as PNG files,
// or else the README's film.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/assets"
)

func main() {
	out := flag.String("out", "gallery", "the folder to write to")
	var only regexp.Regexp
	flag.TextVar(&only, "only", regexp.MustCompile(""), "render only the screens whose names match this `regexp`")
	width, height := flag.Int("width", 1024, "of the window"), flag.Int("height", 768, "of the window")
	language := words.English
	flag.Func("language", "the `code` of the screens' language: en, de, nl or es", func(code string) error { return language.UnmarshalText([]byte(code)) })
	art := flag.String("art", "", "write only art.png, with these `pictures`, such as \"trex trex:cheer\"")
	film := flag.String("film", "", "write only the README's film, to this `GIF`")
	flag.Parse()
	var err error
	if size := fyne.NewSize(float32(*width), float32(*height)); *film != "" {
		err = writeFilm(*film, language, size)
	} else if *art != "" {
		err = saveContactSheet(filepath.Join(*out, "art.png"), named(*art))
	} else {
		err = run(*out, &only, language, size)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(out string, wanted *regexp.Regexp, language words.Language, size fyne.Size) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var err error
	if wanted.MatchString("art") {
		err = saveContactSheet(filepath.Join(out, "art.png"), assets.Pictures())
	}
	for _, scene := range uitest.Scenes() {
		if err == nil && wanted.MatchString(scene.Name) {
			err = render(filepath.Join(out, fileName(scene, language, size)), scene, language, size)
		}
	}
	return err
}

// render writes a scene's picture, or its film strip.
func render(path string, scene uitest.Scene, language words.Language, size fyne.Size) error {
	if !scene.Film() {
		return visit(scene, language, size, func(driver *uitest.Driver) error { return save(path, capture(driver)) })
	}
	var length time.Duration
	err := visit(scene, language, size, func(driver *uitest.Driver) error {
		length = animationLength(driver)
		return nil
	})
	return errors.Join(err, visit(scene, language, size, func(driver *uitest.Driver) error { return save(path, strip(driver, length)) }))
}

// capture paints the window, which is otherwise only laid out.
func capture(driver *uitest.Driver) image.Image {
	driver.Stage.Unpainted = false
	driver.Stage.Redraw()
	driver.Stage.Unpainted = true
	return driver.Capture()
}

func fileName(scene uitest.Scene, language words.Language, size fyne.Size) string {
	name := scene.Name
	if language != words.English {
		name += "-" + string(language)
	}
	return fmt.Sprintf("%s-%.0fx%.0f.png", name, size.Width, size.Height)
}

// visit reaches a scene from a first start.
func visit(scene uitest.Scene, language words.Language, size fyne.Size, there func(*uitest.Driver) error) error {
	home, err := os.MkdirTemp("", "dinotable")
	if err != nil {
		return err
	}
	driver := uitest.Machine{Language: language}.Start(home, size, 1)
	driver.Stage.Unpainted = true
	scene.Reach(driver)
	err = there(driver)
	driver.Close()
	return errors.Join(err, os.RemoveAll(home))
}

func save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
