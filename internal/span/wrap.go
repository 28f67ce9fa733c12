package span

import "github.com/go-text/typesetting/segmenter"

// Wrap fills lines with the words or letters of a text, and a gap between each two.
// One that is too long for a line of its own is handed to cut, or with no cut overflows.
func Wrap(parts []string, gap string, fits func(line string) bool, cut func(part string) []string) []string {
	lines := []string{""}
	for _, part := range parts {
		last := len(lines) - 1
		if line := lines[last]; line != "" {
			if fits(line + gap + part) {
				lines[last] += gap + part
				continue
			}
			lines, part, last = append(lines, ""), Carry(line)+part, last+1
		}
		if lines[last] = part; cut != nil && !fits(part) {
			lines = append(lines[:last], cut(part)...)
		}
	}
	return lines
}

// Letters cuts text into what a reader takes for single signs: a letter with
// its accents, a flag, a family of emoji. A line is cut only between them.
func Letters(text string) (letters []string) {
	var cutter segmenter.Segmenter
	cutter.Init([]rune(text))
	opener := ""
	for signs := cutter.GraphemeIterator(); signs.Next(); {
		sign := signs.Grapheme().Text
		switch last := len(letters) - 1; {
		case sign[0] == closeIsolate && opener == "" && last >= 0:
			letters[last] += string(sign)
		case isIsolate(sign[0]):
			opener += string(sign)
		default:
			letters, opener = append(letters, opener+string(sign)), ""
		}
	}
	return letters
}
