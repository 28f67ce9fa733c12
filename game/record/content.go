package record

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Content names what a refused file turned out to hold, so that it can be said in any language.
type Content string

var (
	// Our own files.
	gameFile   = described("game", "it is a game file: open it as a game")
	lessonFile = described("lesson", "it is a lesson: open it as a game")
	rulesFile  = described("house_rules", "it is a house-rules file: import it with the house rules")
	setupFile  = described("setup", `it is one army's setup: import it with the setups, or read it with "dinotable setup"`)
	islandFile = described("map", "it is a Magajaja map: choose it in Magajaja's house rules")
	courseFile = described("course", "it is a course: import it with the courses")
	tournament = described("tournament", "it is a tournament: import it with the tournaments")
	settings   = described("settings", "it is Dino Table's settings file")

	// Other programs' files.
	gravonRecord  = described("gravon", "it is a Gravon record of a whole game: open it as a game")
	unbegunGame   = described("left_in_setup", "it is a Gravon record of a game that ended before setup was finished, so there is nothing to replay")
	lightningGame = described("lightning", "it is a Gravon record of Ultimate Lightning, which is another game")
	uccRecord     = described("ucc", "it is a UCC log of a whole game: open it as a game")
	stradosRecord = described("strados", "it is a StraDoS record (.gsn), which Dino Table does not read: use Gravon's XML record of the game")
	demonSetup    = described("demon", "it is a setup of the Demon of Ignorance (.stg), which Dino Table does not read: type the army as four rows")

	// What people pick by mistake.
	picture    = described("picture", "it is a picture, not a text file")
	pdf        = described("pdf", "it is a PDF, not a text file")
	archive    = described("archive", "it is a zip archive, not a text file: unpack it first")
	styledText = described("document", "it is an office document: save it as plain text")
	webPage    = described("web_page", "it is a web page: copy the text that you want out of it")
	prose      = described("prose", "it is text, but not a game file, a Gravon record or a UCC log")
	noText     = described("no_text", "it is not a text file")
	nothing    = described("nothing", "it is empty")
	tooMuch    = described("too_much", fmt.Sprintf("it is larger than the limit of %d MB", maxBytes>>20))
)

var descriptions = map[Content]string{}

func described(name Content, english string) Content {
	descriptions[name] = english
	return name
}

// holds is the error for a file with other content than was wanted.
func (r *Record) holds(found Content) error {
	return &Error{Path: r.path, Reason: descriptions[found], Holds: found}
}

// glance is how many bytes of a file are looked at to tell what it is.
const glance = 20_000

func openingOf(text string) string { return text[:min(len(text), glance)] }

// tellingKeys lists the top-level keys that only one sort of our files has.
var tellingKeys = map[Content][]string{
	lessonFile: {"steps"},
	courseFile: {"lessons"},
	tournament: {"system"},
	gameFile:   {"actions", "seed", "start", "seats"},
	setupFile:  {"rows"},
	rulesFile:  {"rules", "map"},
	islandFile: {"spaces"},
	settings:   {"language", "narrator", "zoom"},
}

var (
	keyOrHeading = regexp.MustCompile(`(?m)^[ \t]*(?:\[+[ \t]*(\w+)[\w. \t]*\]|["']?(\w+)[\w."' \t]*=)`)
	armyRow      = regexp.MustCompile(`(?im)^[ \t|"]*(?:(?:[\dbefmsv.-]|ma|ge|co|mj|ca|li|mi|sc|sp|bo|fl)[ \t,;|"]*){10,}$`)
	gameFileSign = regexp.MustCompile(`(?im)[=\[<]|^\s*game\b|\A\s*#`)
	htmlOpening  = regexp.MustCompile(`(?i)^\s*<(?:!doctype\s+)?html`)
	gravonTag    = regexp.MustCompile(`(?is)^\s*<.*\b(?:stratego>|game\s+type)`)
)

// contentOf tells what a text file is that could not be read as wanted, or returns "".
func contentOf(data []byte, text string) Content {
	opening := openingOf(text)
	switch found := binaryContent(data); {
	case found != "":
		return found
	case strings.HasPrefix(strings.TrimSpace(opening), "#X38FA11"):
		return stradosRecord
	case htmlOpening.MatchString(opening):
		return webPage
	case gravonTag.MatchString(opening):
		return gravonRecord
	case isUCCLog(opening):
		return uccRecord
	}
	keys := topKeys(text)
	sorts := []Content{setupFile, islandFile, settings}
	namesGame := slices.Contains(keys, "game")
	if namesGame {
		sorts = []Content{courseFile, tournament, lessonFile, gameFile, setupFile, rulesFile}
	}
	for _, sort := range sorts {
		if slices.ContainsFunc(tellingKeys[sort], func(key string) bool { return slices.Contains(keys, key) }) {
			return sort
		}
	}
	const mostRows = 3 // one of an army's four may have a slip in it
	if !namesGame && len(armyRow.FindAllString(opening, mostRows)) == mostRows {
		return setupFile
	}
	return ""
}

// topKeys lists the top-level keys and tables in a text's opening, which need not be sound TOML.
func topKeys(text string) (keys []string) {
	inTable := false
	for _, found := range keyOrHeading.FindAllStringSubmatch(openingOf(text), -1) {
		table, key := found[1], found[2]
		if inTable = inTable || table != ""; table != "" || !inTable {
			keys = append(keys, strings.ToLower(table+key))
		}
	}
	return keys
}

// signatures holds the first bytes of files that are no plain text.
var signatures = map[string]Content{
	"\x89PNG": picture, "\xff\xd8\xff": picture, "GIF8": picture, "%PDF-": pdf, `{\rtf`: styledText, "\xd0\xcf\x11\xe0": styledText,
}

// binaryContent knows a file by its bytes, or returns "".
func binaryContent(data []byte) Content {
	for signature, content := range signatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return content
		}
	}
	isZip := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	switch {
	case isZip && (bytes.Contains(data, []byte("[Content_Types].xml")) || bytes.Contains(data, []byte("vnd.oasis.opendocument"))):
		return styledText
	case isZip:
		return archive
	case isDemonSetup(data):
		return demonSetup
	}
	return ""
}

// isDemonSetup looks for armies of 40 pieces, each a byte for its column and a byte for its row.
// Zeros alone are what a crash leaves.
func isDemonSetup(data []byte) bool {
	const armyBytes, lastColumn = 80, 9
	return len(data) > 0 && len(data)%armyBytes == 0 && slices.Max(data) == lastColumn
}
