package ui_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/games"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/widgets"
)

// smallestLegible is the least size of type, in a window of 1024 by 768.
const smallestLegible = 11.5

// proofreader reads frames in one language, and remembers each text that it has met.
type proofreader struct {
	t        *testing.T
	language words.Language
	read     map[widgets.Sprite]bool
	texts    map[string]bool
}

func (p proofreader) start() *uitest.Driver {
	d := uitest.Machine{Language: p.language, Unpainted: true}.Start(p.t.TempDir(), fyne.NewSize(1024, 768), 1)
	p.t.Cleanup(d.Close)
	return d
}

// check reads what is on the screen, and what has been said.
func (p proofreader) check(where string, d *uitest.Driver) {
	for _, sprite := range d.Stage.Frame().Sprites {
		if sprite.At, sprite.Opacity = (widgets.Rect{}), 1; p.read[sprite] {
			continue
		}
		p.read[sprite] = true
		switch text := sprite.Lettering(); {
		case text.Text == "":
		case !text.Whole:
			p.t.Errorf("%s, %s: %q is cut short", p.language, where, text.Text)
		case text.Size < smallestLegible && len(text.Text) > 3: // badges and coordinates may be smaller
			p.t.Errorf("%s, %s: %q shrinks to %.1f", p.language, where, text.Text, text.Size)
		default:
			p.texts[text.Text] = true
		}
	}
	for _, text := range d.Heard {
		p.texts[text] = true
	}
	d.Heard = nil
}

// watch reads each caption of whatever is being animated.
func (p proofreader) watch(where string, d *uitest.Driver) {
	for p.check(where, d); d.Has("skip"); p.check(where, d) {
		d.Wait(500 * time.Millisecond)
	}
}

// proofread has a tour made in every language. No text may be cut, tiny or
// missing, and no sentence may be left in English.
func proofread(t *testing.T, tour func(proofreader)) {
	t.Helper()
	english := map[string]bool{}
	for _, language := range words.Languages() {
		p := proofreader{t, language, map[widgets.Sprite]bool{}, map[string]bool{}}
		tour(p)
		require.NotEmpty(t, p.texts)
		for text := range p.texts {
			assert.NotContains(t, text, words.Missing, language)
			if english[text] && isSentence(text) && !uitest.TeachersOwn(text) {
				t.Errorf("%s: %q is in English", language, text)
			}
		}
		if language == words.English {
			english = p.texts
		}
	}
}

// isSentence tells text that no two languages share from names, numbers and moves.
func isSentence(text string) bool {
	long := 0
	for word := range strings.FieldsSeq(text) {
		if len(word) > 2 && !strings.ContainsAny(word, "0123456789") {
			long++
		}
	}
	return long > 2 || (long > 0 && strings.Contains(text, " ") && strings.ContainsAny(text[len(text)-1:], ".!?"))
}

func TestEveryScreenReadsWellInEveryLanguage(t *testing.T) {
	proofread(t, func(p proofreader) {
		for _, scene := range uitest.Scenes() {
			d := p.start()
			scene.Reach(d)
			p.watch(scene.Name, d)
			d.Window.Resize(fyne.NewSize(1366, 768))
			d.Wait(200 * time.Millisecond)
			p.check(scene.Name+" at 16:9", d)
		}
	})
}

func TestEveryRulesPageReadsWellInEveryLanguage(t *testing.T) {
	proofread(t, func(p proofreader) {
		for kind, changes := range map[game.Kind]spots{
			game.Quest:    {`exposed "straight"`, `meteorite "rearrange"`, "match_again true"},
			game.Triumph:  {`pterodactyl "always"`, `stuck "lose"`},
			game.Magajaja: {`eggs "by_homeland"`, `mismatch "fly"`, `hands "hidden"`},
			game.Classic:  {"scout_strike false", "next page", "aggressor_advantage true", "silent_defense true", "rescue true", "single_use_bombs true"},
		} {
			d := p.start()
			d.Click(widgets.SpotName(kind))
			for _, changes := range []spots{nil, changes} {
				d.Click("house rules")
				d.Click(changes...)
				d.Click("done", "rules")
				for p.check(string(kind), d); d.Has("next page"); p.check(string(kind), d) {
					d.Click("next page")
				}
				d.Click("back")
			}
		}
	})
}

func TestEveryLessonReadsWellInEveryLanguage(t *testing.T) {
	proofread(t, func(p proofreader) {
		d := p.start()
		d.Click("learn")
		for _, kind := range games.All().Kinds() {
			d.Click(widgets.SpotName("learn " + kind))
			for _, taught := range lesson.BuiltIn(uitest.Edition(kind)) {
				title := string(taught.File.Title)
				d.Click(turnTo(d, taught))
				for p.watch(title, d); !d.Has("finish"); p.watch(title, d) {
					d.Click("present")
					p.check(title+", presented", d)
					d.Click("present", "next")
				}
				d.Click("back")
			}
		}
	})
}

func TestTheLanguageFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	dir, dutch := t.TempDir(), uitest.Machine{Language: words.Dutch, Unpainted: true}
	d := dutch.Start(dir, small, 1)
	assert.Contains(t, d.Text(), "Gooi en onthoud")
	d.Click("settings", "language es")
	assert.Contains(t, d.Text(), "Ajustes")
	d.Close()

	d = dutch.Start(dir, small, 1)
	defer d.Close()
	assert.Contains(t, d.Text(), "Tira y recuerda")
	d.Click("settings", "language system")
	assert.Contains(t, d.Text(), "Opties")
}

func TestAGameInProgressChangesLanguageAtOnce(t *testing.T) {
	d := startUnpainted(t)
	d.Click("quest", "play")
	d.PlayOn(2, d.Click)
	d.Click("settings", "language de", "back")
	assert.Equal(t, "Pip | Fuchs | Fuchs, du darfst würfeln!", d.Text())
	assert.Equal(t, "Fuchs, du darfst würfeln!", d.Heard[len(d.Heard)-1])
}

// Games by the hints meet most captions, reasons and endings that the scenes do not.
func TestWholeGamesReadWellInEveryLanguage(t *testing.T) {
	proofread(t, func(p proofreader) {
		for _, beginning := range []spots{beginnings["quest"], beginnings["triumph"], beginnings["magajaja"], {"classic", "preset Duel", "play", "ready"}} {
			d, where := p.start(), string(beginning[0])
			d.Click(beginning...)
			for d.Settle(); !d.Has("rematch"); d.Settle() {
				p.check(where, d)
				d.Click("hint")
				d.Wait(0)
				p.check(where, d)
				saved := uitest.Latest(d.Store)
				for _, name := range uitest.SpotsFor(uitest.Edition(saved.File.Setup.Kind()), uitest.Advice(saved)) {
					d.Click(name)
					p.watch(where, d)
				}
			}
			p.check(where, d)
		}
	})
}

func TestRefusalsReadWellInEveryLanguage(t *testing.T) {
	const field, valley = "a1=rFl b1=rBo e4=rMa f4=rSc f5=rSe c4=rMi i2=rSc i8=bSe j9=bSc", "a1=oX b2=o2 b3=o3 d9=p2"
	const island = `game = "magajaja"
		[start]
		tokens = { forest = 8, sea = 11, oasis = 20, mountains = 15 }
		eggs = { yellow = 12, red = 13, green = 24, blue = 22 }
		hands = [["eoraptor", "mosasaurus", "pterodactyl", "velociraptor", "eoraptor"], []]`
	const alone = `seats = [{}, { level = "easy" }]`
	refused := map[string][]spots{
		uitest.Staged(game.Classic, alone+"\nrules = { scout_strike = false }", "", field): {
			{"b1", "b2"}, {"e4", "e6"}, {"e4", "d3"}, {"c4", "c5"}, {"f4", "f7"}, {"i2", "i8"},
		},
		uitest.Staged(game.Classic, `actions = ["e4-e5", "j9-j8", "e5-e4", "j8-j7", "e4-e5", "j7-j6"]`, "", field): {{"i8"}, {"e5", "e4"}},
		uitest.Staged(game.Triumph, alone, "", valley):                                                             {{"a1", "a2"}, {"b3", "b5"}, {"egg 1"}},
		`game = "quest"`: {{"a4"}, {"egg 1"}, {"die", "skip", "a1"}, {"die", "skip", "a6"}, {"die", "skip", "die"}},
		island: {
			{"space 0"}, {"draw 2"}, {"space 22", "space 0"}, {"space 12", "card 4", "space 13", "go"},
			{"space 12", "card 5", "space 13"}, {"space 12", "card 2", "space 18"}, {"space 12", "card 1", "space 0"},
		},
	}
	proofread(t, func(p proofreader) {
		for file, tries := range refused {
			for _, presses := range tries {
				d := p.start()
				d.OpenText(file)
				d.Click(presses...)
				assert.True(t, d.Has("why"), "%v: %s", presses, d.Text())
				p.check(fmt.Sprint(presses), d)
			}
		}
	})
}
