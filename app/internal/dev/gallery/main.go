// Gallery renders a contact sheet of the art, and every screen, as PNG files,
// or else the README's film.
package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"fyne.io/fyne/v2"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/theme"
)

func main() {
	out := flag.String("out", "gallery", "the folder to write to")
	var only regexp.Regexp
	flag.TextVar(&only, "only", regexp.MustCompile(""), "render only the screens whose names match this `regexp`")
	width, height := flag.Int("width", 1024, "of the window"), flag.Int("height", 768, "of the window")
	language := words.English
	flag.Func("language", "the `code` of the screens' language: en, de, nl or es", func(code string) error { return language.UnmarshalText([]byte(code)) })
	film := flag.String("film", "", "write only the README's film, to this `GIF`")
	flag.Parse()
	var err error
	if size := fyne.NewSize(float32(*width), float32(*height)); *film != "" {
		err = writeFilm(*film, language, size)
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
	sheet, err := contactSheet()
	if err != nil {
		return err
	}
	err = save(filepath.Join(out, "art.png"), sheet)
	for _, scene := range uitest.Scenes() {
		if err == nil && wanted.MatchString(scene.Name) {
			err = visit(scene, language, size, func(driver *uitest.Driver) error {
				return save(filepath.Join(out, fileName(scene, language, size)), driver.Capture())
			})
		}
	}
	return err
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
	scene.Reach(driver)
	err = there(driver)
	driver.Close()
	return errors.Join(err, os.RemoveAll(home))
}

// contactSheet shows each picture large, and at 48 pixels, with no names to go by.
func contactSheet() (image.Image, error) {
	const cols, cell, large, tiny = 10, 200, 144, 48
	pictures := assets.Pictures()
	sheet := image.NewRGBA(image.Rect(0, 0, cols*cell, (len(pictures)+cols-1)/cols*(large+16)))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(theme.Light.Well), image.Point{}, draw.Src)
	for i, picture := range pictures {
		svg, err := picture.SVG()
		if err != nil {
			return nil, err
		}
		corner := image.Pt(i%cols*cell+4, i/cols*(large+16)+8)
		for _, area := range []image.Rectangle{image.Rect(0, 0, large, large), image.Rect(large, large-tiny, large+tiny, large)} {
			if err := assets.Paint(sheet, area.Add(corner), svg, assets.Pose{}); err != nil {
				return nil, fmt.Errorf("%s: %w", picture, err)
			}
		}
	}
	return sheet, nil
}

func save(path string, picture image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, picture), file.Close())
}
