package menu_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/family"
	"dinotable/game"
	"dinotable/game/bot"
)

const (
	fourArmies  = "g3=rMa a7=bSe g13=gSe m7=ySe"
	onTheRing   = `flags = ["ring", "a7", "g13", "m7"]` + "\nwins = [6, 0, 0, 0]"
	oneSeer     = "a1=rC g4=r6vision f5=b5 h6=b9 h8=bC"
	threeRobots = `seats = [{}, {level="easy"}, {level="easy"}, {level="easy"}]`
)

func (d teacher) stage(kind game.Kind, head, start, pieces string) {
	d.OpenText(uitest.Staged(kind, head, start, pieces))
	d.Settle()
}

func (d teacher) members() (members []*family.Player) {
	kept, _ := d.Store.Players()
	for _, each := range kept {
		members = append(members, each.Player)
	}
	return members
}

func TestAVoteSaysWhichRecruitAndWhereVisionLooks(t *testing.T) {
	d := start(t)
	d.stage(game.Four, threeRobots, "recruits = [1, 0, 0, 0]", fourArmies)
	d.Key("P")
	d.do("class, play")
	d.vote(d.Voter(), "recruit", "recruit sp")
	assert.Equal(t, map[game.Action]int{"recruit sp": 1}, d.tally())

	d = start(t)
	d.stage(game.Legends, `seats = [{}, {level="easy"}]`, "", oneSeer)
	d.Key("P")
	d.do("class, play")
	d.vote(d.Voter(), "see", "g4", "h6")
	d.vote(d.Voter(), "see", "g4", "f5")
	assert.Equal(t, map[game.Action]int{"see g4-h6": 1, "see g4-f5": 1}, d.tally())
}

func TestWhoeverIsOutIsNotAskedAboutADraw(t *testing.T) {
	d := start(t)
	d.stage(game.Four, `privacy = "open"`+"\n"+`actions = ["resign"]`, "", fourArmies)
	d.do("give up, offer draw, agree, agree")
	assert.True(t, uitest.Latest(d.Store).Match.Status().Over(), "green and yellow have agreed")
}

func TestOnceEveryPersonIsOutTheGameCanBeSkippedToItsEnd(t *testing.T) {
	d := start(t)
	d.do("classic, four, play, ready")
	assert.False(t, d.Has("skip to the end"))
	d.Click("give up", "resign")
	d.Wait(3 * time.Second)
	require.False(t, uitest.Latest(d.Store).Match.Status().Over())
	d.Newcomer = true // no tip may hold it up
	d.Click("skip to the end")
	d.Wait(10 * time.Second)
	assert.True(t, uitest.Latest(d.Store).Match.Status().Over())
	assert.Empty(t, d.members()[0].Results, "she has not played")
}

func TestAGameOfFourThatIsGivenUpAtOnceCountsForNobody(t *testing.T) {
	d := start(t)
	d.do("classic, four, remove player, seat 2 person, seat 3 person, privacy peek, play")
	for range 3 {
		d.do("it is me, show me, ready")
	}
	d.do("give up, resign, give up, resign")
	require.True(t, uitest.Latest(d.Store).Match.Status().Over())
	require.NotEmpty(t, d.members())
	for _, member := range d.members() {
		assert.Empty(t, member.Results)
	}
}

func TestEachPartnerHasBeatenBothOpponentsAndNeverTheOther(t *testing.T) {
	d := start(t)
	d.do("classic, four, remove player, preset Teams, seat 2 person, seat 3 person, seat 4 person, play")
	for range 4 {
		d.do("it is me, show me, ready")
	}
	seats, order := "", map[family.ID]int{}
	for i, seat := range uitest.Latest(d.Store).File.Seats {
		seats += `{avatar="` + string(seat.Avatar) + `"},`
		for _, member := range d.members() {
			if member.Face == seat.Avatar {
				order[member.ID] = i
			}
		}
	}
	d.do("home")
	d.stage(game.Four, "privacy = \"open\"\nrules = {teams = true}\nseats = ["+seats+"]", onTheRing, "g6=rMj a7=bSe g13=gSe m7=ySe")
	d.do("g6, g7")
	for _, member := range d.members() {
		assert.Len(t, member.Results[0].Rivals, 2)
	}
	pairings := family.Tally(d.members())
	assert.Len(t, pairings, 4)
	for _, pairing := range pairings {
		hers := 1 - order[pairing.Player.ID]%2
		assert.Equal(t, family.Score{Hers: hers, Theirs: 1 - hers}, pairing.Scores[game.Four])
	}
}

func TestAGuestWhosePartnerClimbsHasWonToo(t *testing.T) {
	next := func(start, pieces, presses string) bot.Level {
		d := startFollowing(t)
		d.stage(game.Four, "rules = {teams = true}\n"+strings.ReplaceAll(threeRobots, "easy", "medium"), start, pieces)
		d.do(presses + "rematch, ready")
		return uitest.Latest(d.Store).File.Seats[1].Level
	}
	assert.Equal(t, next(onTheRing, "g6=rMj a7=bSe g13=gSe m7=ySe", "g6, g7, "),
		next(`flags = ["g1", "a7", "ring", "m7"]`+"\nturn = \"green\"\nwins = [6, 0, 6, 0]", "g6=gMj a7=bSe g1=rSe m7=ySe", ""))
}

func startFollowing(t *testing.T) teacher {
	d := start(t)
	d.App.Settings.FollowResults = true
	return d
}

func TestVisionAtASharedTableSaysHowToSeeIt(t *testing.T) {
	for privacy, told := range map[string]bool{"peek": true, "open": false} {
		d := start(t)
		d.stage(game.Legends, `privacy = "`+privacy+`"`, "", oneSeer)
		d.do("see, g4, h6")
		assert.Equal(t, told, strings.Contains(strings.Join(d.Heard, " "), "Peek on your next turn"), privacy)
	}
}

func TestTakingBackAStepIntoMinedRowsNeedsConsent(t *testing.T) {
	for step, played := range map[string]int{"d7, d8": 1, "d7, d6": 0} {
		d := start(t)
		d.stage(game.Electronic, `privacy = "peek"`, `blue_mines = ["e8"]`, "a1=rFl d7=rCa h10=bFl g9=bGe")
		d.do(step + ", undo")
		assert.Equal(t, played, uitest.Latest(d.Store).Match.Played(), step)
	}
}
