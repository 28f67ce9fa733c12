package formation_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/formation"
	"dinotable/app/internal/words"
	"dinotable/game/record"
)

// One army, three ways.
const (
	inCodes   = "Sc Sc Sc Sc Ge Ma Sc Sc Sc Sc\nCa Ca Ca Ca Mj Mj Mj Co Co Sp\nMi Mi Se Se Se Se Li Li Li Li\nFl Bo Bo Bo Bo Bo Bo Mi Mi Mi\n"
	inModern  = "2 2 2 2 9 10 2 2 2 2\n6 6 6 6 7 7 7 8 8 S\n3 3 4 4 4 4 5 5 5 5\nF B B B B B B 3 3 3\n"
	inVintage = "9 9 9 9 2 1 9 9 9 9\n5 5 5 5 4 4 4 3 3 S\n8 8 7 7 7 7 6 6 6 6\nF B B B B B B 8 8 8\n"
)

func inTOML(rows string) string { return "game = 'classic'\nrows = '''\n" + rows + "'''\n" }

func replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

func pasted(t *testing.T, text string) formation.Formation {
	t.Helper()
	read, err := library.Parse("", []byte(text))
	require.NoError(t, err, text)
	return read
}

func TestAnArmyReadsTheSameHoweverItIsWritten(t *testing.T) {
	want := pasted(t, inTOML(inCodes))
	for _, army := range []string{
		inCodes, inModern, inVintage,
		replaced(inModern, "S", "1"), replaced(inModern, "10", "0"), replaced(inModern, "10", "M", "F", "V"),
		replaced(inVintage, "S", "10"), replaced(inVintage, "S", "E"), replaced(inVintage, "F", "Fl", "1", "Ma"),
	} {
		for _, rows := range []string{
			army, strings.ToLower(army), "\ufeff" + replaced(army, "\n", " \r\n\r\n"),
			replaced(army, " ", ""), replaced(army, " ", "\t"), replaced(army, " ", "\u00a0"), replaced(army, " ", "\u202f"),
			replaced(army, " ", ", "), replaced(army, " ", ";"), replaced(army, " ", " | "), replaced(army, "\n", " "),
			strings.Replace(army, " ", "", 3), replaced(army, "9", "９"),
		} {
			assert.Equal(t, want, pasted(t, rows), rows)
			assert.Equal(t, want, pasted(t, inTOML(rows)), rows)
		}
	}
}

func TestTenBesideOneNeedsNothingBetween(t *testing.T) {
	for compact, codes := range map[string]string{"1102": "Sp Ma Sc", "1012": "Ma Sp Sc", "2101": "Sc Ma Sp"} {
		want := pasted(t, codes+" Sc Ge Mi . . . .\n"+emptyRow+emptyRow+backRow)
		assert.Equal(t, want, pasted(t, compact+"293....\n..........\n----------\nFB……..\n"))
	}
}

func TestWhatStandsAboveAndBelowPastedRowsIsPassedOver(t *testing.T) {
	for _, text := range []string{
		"My best setup, 2009:\n" + inModern + "\nB = Bomb, F = Flag\n",
		"Posted 2009-05-17 12:30\n" + inModern + "2009\n",
		"```\n" + inModern + "```", "[code]\n" + inVintage + "[/code]",
		"a b c d e f g h i j\n-------------------\n" + inModern,
	} {
		assert.Equal(t, pasted(t, inCodes), pasted(t, text))
	}
}

func TestASetupTakesItsOwnNameOrElseItsFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Ours.txt")
	for text, name := range map[string]record.Name{inModern: "Ours", "name = 'Fort'\n" + inTOML(inModern): "Fort"} {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		read, err := library.Read(path)
		require.NoError(t, err)
		assert.Equal(t, name, read.Name)
	}
	assert.Equal(t, record.Name("Fort"), pasted(t, "name = 'Fort'\n"+inTOML(inModern)).Name)
}

func TestAPlainTextFileIsReadInEachEncoding(t *testing.T) {
	want := pasted(t, inCodes)
	want.Name, want.Path = "Ours", filepath.Join(t.TempDir(), "Ours.txt")
	for _, saved := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, err := saved.NewEncoder().Bytes([]byte("Zoë’s army\r\n" + replaced(inModern, " ", "\u00a0")))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(want.Path, data, 0o600))
		read, err := library.Read(want.Path)
		require.NoError(t, err, saved)
		assert.Equal(t, want, read)
	}
}

func TestTriumphRowsNeedNothingBetween(t *testing.T) {
	const head = "game = 'triumph'\n" + eggs
	assert.Equal(t, pasted(t, head+stampede), pasted(t, head+replaced(stampede, " ", "", "X", "x")))
}

func TestARefusedArmyIsExplainedInEachLanguage(t *testing.T) {
	for text, english := range map[string]string{
		replaced(inModern, "3 3 3", "3 3 2"):             "There's one Scout too many: the army has 8. A Miner is missing: the army has 5. It looks like the Marshal is number 10 here.",
		replaced(inVintage, "8 8 8", "8 9 9"):            "There are 2 Scouts too many: the army has 8. 2 Miners are missing: the army has 5. It looks like the Marshal is number 1 here.",
		replaced(inCodes, "Fl", "B"):                     "There's one Bomb too many: the army has 6. A Flag is missing: the army has 1.",
		replaced(inModern, "S", "11"):                    "Row 2 has “11” in it, and that's not a piece.",
		replaced(inModern, " ", "", "F", "Q"):            "Row 4 has “Q” in it, and that's not a piece.",
		replaced(inModern, " B 3 3 3", ""):               "Row 4 has 6 squares, but it needs 10.",
		replaced(inModern, " ", "", "9", ""):             "Row 1 has 9 squares, but it needs 10.",
		inModern + inVintage:                             "There are 8 rows here. An army needs four.",
		"Dear diary":                                     "There's no army here.",
		strings.Repeat(inModern, 200):                    "too much text",
		"4654\n3413\n2332\nX22X":                         "dinosaurs for Triumph",
		"BB22BB22BB\n666677788S\n3344445555\nF22229M333": "This army can't move",
		"army = { Ma = 1, Sp = 1, Fl = 1 }\n" + inTOML("1 10 F.......\n"+strings.Repeat(emptyRow, 3)): "could be number 1 or number 10",
		"army = { Ma = 1 }\n" + inTOML(inModern):                                                      "Flag",
		"game = 'triumph'\n" + stampede:                                                               "three eggs",
		"game = 'triumph'\n" + eggs + replaced(stampede, "1 3", "6 3"):                                "There's one T. rex too many",
		"abuot = ''\n" + inTOML(inModern):                                                             "Something is wrong in line 1",
	} {
		assertSaid(t, text, english)
	}
}

func TestWhatIsNoSetupIsNamedInEachLanguage(t *testing.T) {
	for text, english := range map[string]string{
		"game = 'classic'\nactions = []":              "a whole game",
		"game = 'quest'\n[[steps]]":                   "a lesson",
		"game = 'classic'\n[rules]":                   "house rules",
		"spaces = []":                                 "a map",
		"zoom = 100":                                  "settings",
		"<stratego><game type='classic'/></stratego>": "from Gravon",
		"./ann RED SETUP\n" + inVintage + "./bob BLUE SETUP\n" + inVintage: "UCC",
		"#X38FA11 Stratego-Notation v2\ntype 0\nEND\n":                     "StraDoS",
		strings.Repeat("\x00\x00\x09\x03", 20):                             "Demon of Ignorance",
		"\x89PNG\r\n\x1a\n\x00\x00":                                        "a picture",
		"%PDF-1.3":                                                         "a PDF",
		"PK\x03\x04\x00":                                                   "a zip file",
		`{\rtf1 ` + replaced(inModern, "\n", "\\\n"):                       "an office document",
		"<html>":                     "a whole web page",
		"\x00\x00\x00\x00":           "no text",
		"":                           "nothing in it",
		strings.Repeat("2", 8<<20+1): "too big",
	} {
		assertSaid(t, text, english)
	}
}

func assertSaid(t *testing.T, text, english string) {
	t.Helper()
	_, err := library.Parse("", []byte(text))
	var fault *formation.Error
	require.ErrorAs(t, err, &fault, english)
	assert.Contains(t, fault.In(words.English), english)
	said := map[string]bool{}
	for _, language := range words.Languages() {
		said[fault.In(language)] = true
		assert.NotContains(t, fault.In(language), words.Missing)
	}
	assert.Len(t, said, len(words.Languages()), english)
}

func TestPeoplesSetupsReadTheSameInBothNumberings(t *testing.T) {
	const gravon = "ABCDEFGHIJKLM"
	spellings := [][]string{
		strings.Fields(". Bo Sp Sc Mi Se Li Ca Mj Co Ge Ma Fl"),
		strings.Fields(". B 1 2 3 4 5 6 7 8 9 10 F"),
		strings.Fields(". B S 9 8 7 6 5 4 3 2 1 F"),
	}
	for _, name := range []string{"classic.txt", "barrage.txt"} {
		data, err := os.ReadFile(filepath.Join("../../../../shared/data/setups", name))
		if err != nil {
			t.Skip("the reference setups are absent: they belong in ../shared/data, beside the repository")
		}
		for _, letters := range strings.Fields(string(data))[:500] {
			var read []formation.Formation
			for _, spelling := range spellings {
				var text strings.Builder
				for i, letter := range letters {
					if text.WriteString(spelling[strings.IndexRune(gravon, letter)]); i%10 == 9 {
						text.WriteString("\n")
					}
				}
				read = append(read, pasted(t, text.String()))
			}
			require.Equal(t, []formation.Formation{read[0], read[0], read[0]}, read, letters)
		}
	}
}
