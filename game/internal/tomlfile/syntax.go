package tomlfile

import (
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
)

var (
	heading     = regexp.MustCompile(`^\s*\[+\s*\w+\s*\]+\s*$`)
	bareText    = regexp.MustCompile(`^[^=]*=\s*\w[^"'=]*$`)
	repeatedKey = regexp.MustCompile(`^Key '(.*)' has already been defined`)
)

// explainSyntax rewords the library's complaints about the slips that people make.
func explainSyntax(text string, fault toml.ParseError) (number int, reason string) {
	number, reason = fault.Position.Line, fault.Message
	if strings.Contains(reason, `'\n'`) { // the library may have counted on to the next line
		number = LineAt(text, fault.Position.Start)
	}
	line := lineText(text, number)
	if keys := keyOffsets(text); len(keys) > 0 && (strings.Contains(reason, "EOF;") || strings.Contains(reason, "end of file")) {
		if last := keys[len(keys)-1]; manyLined(valueAt(text, last)) || strings.IndexAny(valueAt(text, last), "[{") == 0 {
			return LineAt(text, last), "the quotes or brackets that open here are never closed"
		}
	}
	switch repeated := repeatedKey.FindStringSubmatch(reason); {
	case repeated != nil:
		reason = repeated[1] + " is given twice"
	case strings.ContainsAny(line, "“”‘’„"):
		reason = `curly quotes are not understood: type straight ones, like "these"`
	case strings.HasPrefix(line, "```"):
		reason = "take out the lines of ```, which came with the pasted text"
	case reason == "strings cannot contain newlines":
		reason = `the closing quote is missing; text of many lines goes between """ and """`
	case heading.MatchString(line) && (strings.HasPrefix(reason, "expected value") || strings.HasPrefix(reason, "expected a comma")):
		reason = "a list above is never closed: it needs a ]"
	case bareText.MatchString(line):
		reason = "this is not a whole number, true or false; text needs quotes"
	case strings.HasPrefix(reason, "expected value but found") && !strings.Contains(reason, `'\n'`):
		reason += "; text needs quotes"
	}
	return number, reason
}

// lineText returns the start of a line, without its comment.
func lineText(text string, number int) string {
	for line := range strings.SplitSeq(text, "\n") {
		if number--; number <= 0 {
			line, _, _ = strings.Cut(line, "#")
			return line[:min(len(line), 10_000)]
		}
	}
	return ""
}
