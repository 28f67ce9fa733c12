package guide_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/settings"
	"dinotable/game"
	"dinotable/widgets"
)

// refusals lists each game's as "rule" or "rule/variant".
var refusals = map[game.Kind]string{
	game.Quest: `turn_order/roll turn_order/turn_over turn_order/pick turn_order/dig turn_order/rearrange
		opponent_piece exposed meteorite egg_gone`,
	game.Triumph: "own_piece occupied immobile/rock one_step/dinosaur back_and_forth back_row egg_gone face_down",
	game.Classic: `own_piece occupied immobile/bomb_or_flag one_step/soldier turn_order/pass straight lake no_jumping scout_strike
		two_squares more_squares rescue/first rescue/closed rescue/square rescue/rank face_down`,
	game.Electronic: "own_piece occupied immobile/flag one_step/soldier straight lake no_jumping two_squares probe/off probe/neighbour face_down",
	game.Four: `own_piece occupied one_step/four straight/far no_jumping two_squares partner castle cannon bearer tower tower_key hand
		recruits/unearned recruits/square recruits/rank face_down`,
	game.Legends: `own_piece occupied immobile/magic_or_castle power straight straight/far lake no_jumping two_squares vision/near vision/power
		second_attack/first second_attack/pass face_down`,
	game.Magajaja: `turn_order/move turn_order/place turn_order/draw no_egg no_path token_stops egg_in_the_way
		wrong_card/road wrong_card/canyon wrong_card/water icon/mountains icon/sea icon/forest icon/oasis hand_limit hand_limit/full
		not_in_hand not_in_hand/velociraptor not_in_hand/eoraptor not_in_hand/mosasaurus not_in_hand/pterodactyl card_used face_down`,
}

func drawn(kind game.Kind, refusal string, mover game.Seat) (looks []widgets.Look) {
	rule, variant, _ := strings.Cut(refusal, "/")
	var frame widgets.Frame
	uitest.Edition(kind).NewTable().Faults(mover, settings.Vintage).Of(game.Rule(rule).Variant(variant)).Draw(&frame, widgets.Rect{W: 200, H: 50})
	for _, sprite := range frame.Sprites {
		looks = append(looks, sprite.Look)
	}
	return looks
}

func piecesIn(looks []widgets.Look) (pieces []widgets.Piece) {
	for _, look := range looks {
		if piece, ok := look.(widgets.Piece); ok {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// wordedRefusals reads the shared catalogue's and every game's.
func wordedRefusals(t *testing.T) (worded map[string]any) {
	t.Helper()
	_, err := toml.DecodeFile("../words/catalogue/en/refusal.toml", &worded)
	require.NoError(t, err)
	paths, err := filepath.Glob("../games/*/words/en.toml")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		var own struct{ Refusal map[string]any }
		_, err := toml.DecodeFile(path, &own)
		require.NoError(t, err)
		maps.Copy(worded, own.Refusal)
	}
	return worded
}

func TestEveryRefusalHasAPictureOfItsOwn(t *testing.T) {
	unpictured := wordedRefusals(t)
	for kind, all := range refusals {
		owners := map[string]string{}
		for _, refusal := range append(strings.Fields(all), "game_over") {
			picture := fmt.Sprint(drawn(kind, refusal, 0))
			assert.Empty(t, owners[picture], "in %s, %s borrows a picture", kind, refusal)
			owners[picture] = refusal
			delete(unpictured, strings.ReplaceAll(refusal, "/", "_"))
		}
	}
	assert.Equal(t, []string{"notation", "too_long"}, slices.Sorted(maps.Keys(unpictured)), "only these have nothing on the table to show")
}

func TestARefusalsPiecesChangeColourWithTheMover(t *testing.T) {
	for _, kind := range []game.Kind{game.Quest, game.Triumph, game.Classic} {
		for refusal := range strings.FieldsSeq(refusals[kind]) {
			first, second := piecesIn(drawn(kind, refusal, 0)), piecesIn(drawn(kind, refusal, 1))
			require.Len(t, second, len(first))
			for i := range first {
				assert.NotEqual(t, first[i].Team, second[i].Team, "%s %s", kind, refusal)
			}
			if kind != game.Quest && refusal != "egg_gone" { // in Quest one handles the other's pieces
				assert.True(t, slices.ContainsFunc(second, func(piece widgets.Piece) bool { return piece.Team == uitest.Edition(kind).Team(1) }), refusal)
			}
		}
	}
}

func TestOnlyARefusalThatIsKeptFromOnlookersShowsAFace(t *testing.T) {
	secret := []string{"immobile/rock", "immobile/bomb_or_flag", "scout_strike", "rescue/rank", "immobile/flag", "immobile/magic_or_castle", "cannon"}
	for kind, all := range refusals {
		for refusal := range strings.FieldsSeq(all) {
			faceUp := slices.ContainsFunc(piecesIn(drawn(kind, refusal, 0)), func(piece widgets.Piece) bool { return piece.Face != "" })
			assert.Equal(t, slices.Contains(secret, refusal), faceUp, "%s %s", kind, refusal)
		}
	}
}
