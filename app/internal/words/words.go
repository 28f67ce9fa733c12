// Package words owns all that the program says, in each of its languages.
//
// Text lives in catalogue/LANGUAGE/AREA.toml, in go-i18n's format. A key is
// the area, a dot, and the message's name in that file:
//
//	turn = "{{.Name}}, it is your turn."
//	wins = "{{.Piece.The.Cap}} wins."
//	eggs.one = "{{.Count}} egg"
//	eggs.other = "{{.Count}} eggs"
//
//	w := settings.Words // a Language; the zero value is English
//	w.Say("table.turn", words.Text("Name", player.Name))
//	w.Say("table.wins", words.Thing("Piece", words.Rank(rank)))
//	w.Say("table.eggs", words.Count(3))
//	w.Name(words.Species(junior.Rock)) // "Rock"
//	w.Refusal(refusal)
//	w.Fault(err) // why a setup cannot begin
//
// Word a text when it is drawn or spoken, so that a change of language shows
// at once, and never make a spot's name from it. A message is a whole sentence,
// since word order differs. The type forms lists what a message can ask of a
// Thing. go-i18n reserves the names id, description, hash, translation, zero,
// one, two, few, many and other.
//
// The tests find keys by their shape, so write each as one string literal. A
// literal that ends in a dot, as in Key("guide.meteorite." + strike), stands
// for every key below it. An area whose English lives in data files has no
// English catalogue, and is read with Translate. Every other catalogue opens
// with a comment that says who translated it.
//
// There is no current language here. An area is read when it is first asked
// for, and all is safe from any goroutine.
package words

import (
	"unicode"
	"unicode/utf8"
)

// Key names a message, such as "ui.settings".
type Key string

// Missing opens what Say returns for a message that it cannot word.
const Missing = "??"

// Say words a message.
func (l Language) Say(key Key, args ...Arg) string {
	if text, found := l.find(key, args); found {
		return text
	}
	if text, found := English.find(key, args); found {
		return text
	}
	return Missing + string(key)
}

// Translate words a text that a built-in data file holds in English. With no
// message for the key, as in English itself, it returns the original.
func (l Language) Translate(key Key, original string) string {
	if text, found := l.find(key, nil); found {
		return text
	}
	return original
}

// And lists items as "a, b and c".
func (l Language) And(items []string) string { return l.list("common.and", items) }

// Or lists items as "a, b or c".
func (l Language) Or(items []string) string { return l.list("common.or", items) }

func (l Language) list(lastJoint Key, items []string) string {
	var list string
	for i, item := range items {
		switch i {
		case 0:
			list = item
		case len(items) - 1:
			list = l.Say(lastJoint, Text("First", list), Text("Last", item))
		default:
			list += ", " + item
		}
	}
	return list
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
