package ui_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/game"
	"dinotable/game/bot"
	"dinotable/game/match"
	"dinotable/game/record"
)

// watchClosely takes every frame of whatever moves, on every phone.
func watchClosely(d *uitest.Driver, phones []*uitest.Phone) {
	for moving := true; moving; {
		d.Wait(70 * time.Millisecond)
		moving = false
		for _, phone := range phones {
			phone.Sync()
			moving = moving || phone.Has("skip")
		}
	}
}

func requireSameBytes(t *testing.T, one, other *uitest.Phone) {
	t.Helper()
	require.NotEmpty(t, one.Pictures)
	for i := range min(len(one.Received), len(other.Received)) {
		require.True(t, slices.Equal(one.Received[i], other.Received[i]), "message %d: %.300q and %.300q", i, one.Received[i], other.Received[i])
	}
	require.Len(t, other.Received, len(one.Received))
}

func requireOtherBytes(t *testing.T, one, other *uitest.Phone) {
	t.Helper()
	require.False(t, slices.EqualFunc(one.Received, other.Received, slices.Equal), "the owner must see a difference")
}

func TestTwinGamesAreTheSameOnTheWireWhateverTheOtherSeatDoesInPrivate(t *testing.T) {
	for name, g := range twinGames {
		t.Run(name, func(t *testing.T) {
			var twins [2][]*uitest.Phone
			var heard [2][]string
			for twin := range twins {
				d, phones := onPhones(t, g.file(record.Open, twin), 0, 1)
				for i, turn := range g.turns {
					mover := phones[i%len(phones)]
					if mover.Press("repeat", "hint"); i == 1 {
						mover.Press(g.refused...)
					}
					if g.guesses != nil && i == 3 {
						mover.Press("a1", g.guesses[twin])
					}
					for _, spot := range turn {
						mover.Press(spot)
						watchClosely(d, phones)
					}
					phones[0].Connect()
				}
				phones[0].Wait(2 * time.Second)
				require.True(t, phones[0].Has("rematch"))
				twins[twin], heard[twin] = phones, d.Heard
			}
			requireSameBytes(t, twins[0][0], twins[1][0])
			requireOtherBytes(t, twins[0][1], twins[1][1])
			assert.Equal(t, heard[0], heard[1], "in the room")
		})
	}
}

func TestTheOtherArmysSetupLeavesNoTraceOnTheWire(t *testing.T) {
	for _, steps := range []spots{{"classic"}, {"classic", "electronic"}, {"classic", "legends"}, {"triumph"}, {"quest", "hide eggs"}} {
		var twins [2][]*uitest.Phone
		for twin, theirs := range []spots{{"mirror", "mirror", "mirror"}, {"shuffle", "shuffle", "mirror"}} {
			d := startUnpainted(t)
			d.Click(append(steps, "seat 1 person", "seat 2 person", "phones")...)
			phones := []*uitest.Phone{d.Join(0), d.Join(1)}
			d.Wait(2 * time.Second)
			phones[1].Press(theirs...)
			phones[0].Press("shuffle", "ready")
			phones[1].Press("ready")
			watchClosely(d, phones)
			twins[twin] = phones
		}
		requireSameBytes(t, twins[0][0], twins[1][0])
		requireOtherBytes(t, twins[0][1], twins[1][1])
	}
}

func TestOnePlayersShufflesAreNotTheOthers(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "seat 2 person", "phones")
	red, blue := d.Join(0), d.Join(1)
	d.Wait(2 * time.Second)
	ranks := func(p *uitest.Phone) (says []string) {
		p.Press("shuffle")
		for _, spot := range p.Spots[len(p.Spots)-40:] {
			says = append(says, spot.Says)
		}
		return says
	}
	reds, blues := ranks(red), ranks(blue)
	require.ElementsMatch(t, reds, blues)
	for row := range 4 {
		assert.NotEqual(t, slices.Sorted(slices.Values(reds[10*row:][:10])), slices.Sorted(slices.Values(blues[10*row:][:10])))
	}
}

// toldTo is all that the rules tell a seat in a game, or nil if they refuse it.
func toldTo(seat game.Seat, text string, moves []game.Action) (told []game.Knowledge) {
	file, err := record.Parse("", []byte(text))
	if err != nil {
		return nil
	}
	played, err := file.Replay()
	for _, action := range moves {
		if err != nil || played.Apply(action) != nil {
			return nil
		}
		told = append(told, played.Knowledge(seat))
	}
	return told
}

// reshuffled swaps pieces of a game's start as often as it can without a seat's being told anything else.
func reshuffled(seat game.Seat, text string, moves []game.Action) string {
	piece := regexp.MustCompile(`\b([rb][A-Z][a-z]|[op][1-6X])\b`)
	places, told, chance := piece.FindAllStringIndex(text, -1), toldTo(seat, text, moves), rand.New(rand.NewPCG(3, 4))
	for range 300 {
		one, other, swapped := places[chance.IntN(len(places))], places[chance.IntN(len(places))], []byte(text)
		copy(swapped[one[0]:], text[other[0]:other[1]])
		copy(swapped[other[0]:], text[one[0]:one[1]])
		if reflect.DeepEqual(told, toldTo(seat, string(swapped), moves)) {
			text = string(swapped)
		}
	}
	return text
}

func TestDealtGamesAreTheSameOnTheWireAfterAReshuffle(t *testing.T) {
	for kind, length := range map[game.Kind]int{game.Quest: 10, game.Triumph: 12, game.Classic: 20} {
		for seat := range game.Seat(2) {
			dealt, err := match.New(uitest.Edition(kind).Deal(record.NewSetup(kind), 5), 5)
			require.NoError(t, err)
			text := "game = \"" + string(kind) + "\"\nseed = \"5\"\n[start]\n" + record.MarshalPosition(dealt.Position())
			var moves []game.Action
			for len(moves) < length {
				moves = append(moves, bot.Easy.Choose(context.Background(), dealt.Knowledge(dealt.Status().Turn), game.Seed(len(moves)), bot.Budget{}))
				require.NoError(t, dealt.Apply(moves[len(moves)-1]))
			}
			texts := []string{text, reshuffled(seat, text, moves)}
			require.NotEqual(t, texts[0], texts[1])

			var twins []*uitest.Phone
			for _, text := range texts {
				d, phones := onPhones(t, text, 0, 1)
				phones[1-seat].Turn(200, 300)
				phones[seat].Turn(600, 280)
				for i, action := range moves {
					phones[dealt.StatusAt(i).Turn].Play(kind, action)
					watchClosely(d, phones[seat:seat+1])
				}
				require.Equal(t, moves, actions(d))
				twins = append(twins, phones[seat])
			}
			requireSameBytes(t, twins[0], twins[1])
		}
	}
}

func TestVisionTellsNeitherTheOtherPhoneNorTheRoomWhereItLookedOrWhatItSaw(t *testing.T) {
	var twins [2][]*uitest.Phone
	var room [2]string
	for twin, target := range (spots{"c5", "e5"}) {
		d, phones := onPhones(t, uitest.Staged(game.Legends, "", "", "a1=rC d3=r6vision h8=bC c5=b9 e5=bM"), 0, 1)
		phones[0].Press("see", "d3", target)
		watchClosely(d, phones)
		require.Contains(t, phones[0].Text(), "Blue's turn")
		phones[1].Press("repeat")
		twins[twin], room[twin] = phones, withoutPointers([]string{fmt.Sprint(d.Heard, d.Stage.Frame().Sprites)})[0]
	}
	requireSameBytes(t, twins[0][1], twins[1][1])
	requireOtherBytes(t, twins[0][0], twins[1][0])
	assert.Equal(t, room[0], room[1])
}

func TestInFourAPartnersPhoneLearnsNoMoreThanAnEnemys(t *testing.T) {
	var twins [2][]*uitest.Phone
	for twin, greens := range []string{"g13=gMa g12=gCn h12=gSp", "g13=gSe g12=gSc h12=gCa"} {
		d, phones := onPhones(t, uitest.Staged(game.Four, "rules = { teams = true }", "", "g1=rMj a7=bSe m7=yLi "+greens), 0, 1, 2, 3)
		for seat, turn := range []spots{{"g1", "g2"}, {"a7", "b7"}, {"hint", "hand", "g13", "g12"}, {"m7", "l7"}} {
			phones[seat].Press(turn...)
			watchClosely(d, phones)
		}
		require.Len(t, actions(d), 4)
		twins[twin] = phones
	}
	for _, seat := range []int{0, 1, 3} {
		requireSameBytes(t, twins[0][seat], twins[1][seat])
	}
	requireOtherBytes(t, twins[0][2], twins[1][2])
}
