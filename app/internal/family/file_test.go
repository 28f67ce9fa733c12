package family_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"dinotable/app/internal/family"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/record"
)

// zoe has something under every key.
func zoe() *family.Player {
	p := family.New(family.Guise{Face: "fox"}, 1)
	p.Rename(`Zoë "]" #1`)
	p.Numbering, p.NoTips = settings.Modern, true
	p.Find("iguanodon")
	p.Hatch("oviraptor")
	p.Earn("classic spy")
	p.Finish(family.Result{Kind: game.Quest, Game: "0123456789ab", Outcome: family.Lost, HeadStart: 2, Rivals: []family.Rival{"panda-0a1b2c3d", "easy", family.Guest}})
	quest := p.Playing(game.Quest)
	quest.Help, quest.Level, quest.Knows = record.LastThree, bot.Easy, true
	quest.Meet("roll")
	quest.Try("first-egg", "0123456789ab")
	quest.Win("first-egg")
	p.Playing("a_later_game").Meet("jump")
	return p
}

func marshal(t testing.TB, p *family.Player) []byte {
	t.Helper()
	data, err := p.Marshal()
	require.NoError(t, err)
	return data
}

func TestAPlayerComesBackWhole(t *testing.T) {
	for _, p := range []*family.Player{zoe(), family.New(family.Guise{Face: "owl"}, 2)} {
		data := marshal(t, p)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
		require.NoError(t, err)
		for _, saved := range [][]byte{data, wide, bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))} {
			read, err := family.Parse(p.ID, "player.toml", saved)
			require.NoError(t, err, string(data))
			assert.Equal(t, p, read)
		}
	}
}

func TestAFileCutShortAnywhereIsRefused(t *testing.T) {
	data := marshal(t, zoe())
	for length := range len(data) - 1 {
		_, err := family.Parse("", "player.toml", data[:length])
		require.Error(t, err, string(data[:length]))
	}
}

func TestAFaultIsToldWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"face = \"fox\"\nbabys = []":                  `player.toml:2: the key "babys" is not known; did you mean "babies"?`,
		"face = \"wolf\"":                             `player.toml:1:`,
		"name = \"Zoë\"":                              `a player needs one`,
		"face = \"fox\"\nresults = [\"quest 1 won\"]": `"quest 1 won" is not a game and its number`,
	} {
		_, err := family.Parse("", "player.toml", []byte(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestANewerFileIsKnownWhateverElseItHolds(t *testing.T) {
	_, err := family.Parse("", "player.toml", []byte("format = 2\nface = \"dragon\"\nhats = 3"))
	assert.ErrorIs(t, err, record.ErrNewer)
}

func TestTenThousandResultsStayWithinTheLimitsOfAFile(t *testing.T) {
	p := zoe()
	for i := range 10_000 {
		id := family.GameID(strconv.Itoa(i))
		p.Results = append(p.Results, family.Result{Kind: game.Magajaja, Game: id, Outcome: family.Drew, Rivals: []family.Rival{family.Guest}})
	}
	read, err := family.Parse(p.ID, "player.toml", marshal(t, p))
	require.NoError(t, err)
	assert.Len(t, read.Results, 10_001)
}

func FuzzParse(f *testing.F) {
	f.Add(marshal(f, zoe()))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := family.Parse("", "player.toml", data)
		if err != nil {
			assert.True(t, strings.HasPrefix(err.Error(), "player.toml"), err)
			return
		}
		again, err := family.Parse("", "player.toml", marshal(t, p))
		require.NoError(t, err)
		assert.Equal(t, marshal(t, p), marshal(t, again))
	})
}
