// Package words says all that the program says, in each of its languages.
//
// Text is in go-i18n's format. What is shared lives in catalogue/LANGUAGE/AREA.toml,
// where a key is the area, a dot, and the message's name in that file. A game keeps
// its own messages and nouns, under their full keys, in the files that it gives to Include.
//
//	w.Say("table.turn", words.Text("Name", name)) // turn = "{{.Name}}'s turn."
//	w.Say("table.won", words.Thing("Piece", noun)) // won = "{{.Piece.The.Cap}} won."
//	w.Say("table.eggs", words.Count(3)) // eggs.one = "{{.Count}} egg", and eggs.other
//
// Word a text when it is drawn or spoken, so that a change of language shows
// at once, and never make a spot's name from it. A message is a whole sentence,
// since word order differs. The type forms lists what a message can ask of a
// Thing. go-i18n reserves the names id, description, hash, translation, zero,
// one, two, few, many and other.
//
// The tests find keys by their shape, so write each as one string literal. A
// literal that ends in a dot, as in Key("hint.reason." + reason), stands for
// every key below it. An area whose English lives in data files has no English
// messages, and is read with Translate. A translation's first line says who made it.
//
// There is no current language here. A language is read when it is first asked
// for, English stands in for what it lacks, and all is safe from any goroutine.
package words

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dinotable/internal/span"
)

// Key names a message, such as "ui.settings".
type Key string

// Missing opens what Say returns for a message that it cannot word.
const Missing = "??"

// Arg fills one placeholder of a message.
type Arg struct {
	placeholder string
	text        string
	noun        Noun
}

const countPlaceholder = "Count"

// Text fills a placeholder with plain text, such as a player's name. It is never read as a template.
// Hebrew or Arabic gets invisible marks of direction, so a worded message is for showing and speaking, not for saving.
func Text(placeholder, text string) Arg {
	return Arg{placeholder: placeholder, text: span.Isolate(text)}
}

// Number fills a placeholder with a number that decides no plural.
func Number(placeholder string, number int) Arg { return Text(placeholder, strconv.Itoa(number)) }

// Count fills {{.Count}}, and chooses the message's plural form.
func Count(count int) Arg { return Number(countPlaceholder, count) }

// Thing fills a placeholder with a noun, of which the message chooses a form.
func Thing(placeholder string, noun Noun) Arg { return Arg{placeholder: placeholder, noun: noun} }

// Say words a message.
func (l Language) Say(key Key, args ...Arg) string {
	if text := l.find(key, args...); text != "" {
		return text
	}
	return cmp.Or(English.find(key, args...), Missing+string(key))
}

// Translate words a text that a built-in data file holds in English. With no
// message for the key, as in English itself, it returns the original.
func (l Language) Translate(key Key, original string) string { return cmp.Or(l.find(key), original) }

// And lists items as "a, b and c".
func (l Language) And(items []string) string { return l.list("common.and", items) }

// Or lists items as "a, b or c".
func (l Language) Or(items []string) string { return l.list("common.or", items) }

func (l Language) list(lastJoint Key, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return l.Say(lastJoint, Text("First", strings.Join(items[:last], ", ")), Text("Last", items[last]))
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
