package menu_test

import (
	"net"
	"net/url"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/remote"
	"dinotable/game"
	"dinotable/widgets"
)

// seatClass has the class play Red against a pupil, with all pieces face up on the laptop.
func (d teacher) seatClass(pieces, names string) {
	red, blue, _ := strings.Cut(names, " ")
	d.OpenText(uitest.Staged(game.Classic, `privacy = "open"`+"\nseats = [{ name = \""+red+"\" }, { name = \""+blue+"\" }]", "", pieces+" e5=rMi c1=rSe j1=rFl"))
	d.Settle()
	d.Key(fyne.KeyP)
	d.do("class, class seat 1, play")
}

func (d teacher) vote(voter *handset.Handset, spots ...widgets.SpotName) {
	for _, spot := range spots {
		d.Wait(uitest.Pause)
		voter.Sync()
		voter.Tap(spot)
	}
}

func (d teacher) tally() map[game.Action]int {
	counts := map[game.Action]int{}
	tally, _ := d.App.Phones.Class().Tally()
	for _, count := range tally {
		counts[count.Action] = count.Votes
	}
	return counts
}

func TestFortyVoteWhileTenDropAndReturnAndEachCountsOnce(t *testing.T) {
	d := start(t)
	d.seatClass("a10=bFl a7=bCa", "Ann Ben")
	var voters []*handset.Handset
	for i := range 40 {
		voters = append(voters, d.Voter())
		if i < 25 {
			d.vote(voters[i], "e5", "e6")
		} else if i < 37 {
			d.vote(voters[i], "c1", "c2")
		}
	}
	for _, voter := range voters[30:] {
		voter.Drop()
	}
	assert.Equal(t, map[game.Action]int{"e5-e6": 25, "c1-c2": 12}, d.tally(), "a vote outlasts its connection")
	for i, voter := range voters[30:] {
		if i%2 == 0 {
			voter.Connect()
		} else { // she scans the code again
			voter.Join(d.App.Phones.Class().Link())
		}
		d.vote(voter, "c1", "d1")
		d.vote(voter, "c1", "d1")
	}
	assert.Equal(t, map[game.Action]int{"e5-e6": 25, "c1-c2": 5, "c1-d1": 10}, d.tally())
	d.Settle()
	assert.Contains(t, d.Text(), "Votes: 40 of 40")

	d.do("vote 1")
	assert.Equal(t, []game.Action{"e5-e6"}, d.record("saves").Actions, "only the teacher's press plays a move")
	voters[0].Sync()
	assert.False(t, voters[0].Has("a7"), "the other seat is not the class's to vote for")
	d.do("a7, a8")
	assert.Empty(t, d.tally())
}

func TestAVoterGetsOnlyTheClasssViewNoNamesAndNoOtherPowers(t *testing.T) {
	received := func(pieces, names string) *handset.Handset {
		d := start(t)
		d.seatClass(pieces, names)
		voter := d.Voter()
		d.vote(voter, "e5", "e6")
		for _, spot := range voter.Spots {
			assert.Regexp(t, `^[a-j]\d+$|roster`, spot.Name)
		}
		return voter
	}
	one, twin, other := received("a10=bFl a7=bCa", "Ann Ben"), received("a10=bBo b10=bFl a7=bCa", "Ann Ben"), received("a10=bMa b10=bFl a7=bSp", "Cem Daan")
	assert.Equal(t, twin.Pictures, other.Pictures)
	assert.Equal(t, twin.Sprites, other.Sprites)
	assert.Equal(t, twin.Spots, other.Spots)
	assert.NotEqual(t, one.Sprites, twin.Sprites, "what the class may know does reach it")
}

func TestTheClassAnswersALessonsQuestion(t *testing.T) {
	d := start(t)
	d.beginLesson()
	d.do(`"Who can take a Bomb?", "The Miner", "The Marshal", "", question, choice, add step, e5, e6, step 2, question, find, preview, present, class, play`)
	first, second := d.Voter(), d.Voter()
	d.vote(first, "answer 1", "answer 2")
	d.vote(second, "answer 2")
	assert.Equal(t, map[game.Action]int{"answer 2": 2}, d.tally())
	d.do("vote 1")
	assert.Contains(t, d.Text(), "You were right!")
	d.do("next")
	d.vote(first, "e5", "e6")
	d.do("vote 1")
	assert.Contains(t, d.Text(), "Well done!")

	address, err := url.Parse(d.App.Phones.Class().Link())
	require.NoError(t, err)
	d.do("back")
	_, err = net.Dial("tcp", address.Host)
	require.Error(t, err, "the socket closes with the lesson")
}

func TestNoSocketOpensWithoutAnAdultAndAFullClassRefusesOnlyTheNewcomer(t *testing.T) {
	d := start(t)
	d.App.Settings.ChildLock = true
	d.do("learn, puzzles, puzzle 1, present, class")
	assert.Nil(t, d.App.Phones.Class())

	d = start(t)
	d.seatClass("a10=bFl a7=bCa", "Ann Ben")
	first, link := d.Voter(), d.App.Phones.Class().Link()
	for range remote.UsualLimits.Devices - 1 {
		require.Empty(t, (&handset.Handset{Attend: d.Attend}).Ask(link))
	}
	assert.Equal(t, "full", (&handset.Handset{Attend: d.Attend}).Ask(link))
	assert.Empty(t, first.Ask(link))
	d.vote(first, "e5", "e6")
	assert.Len(t, d.tally(), 1)
}

func TestAGameFromHomeIsNeverForTheProjector(t *testing.T) {
	d := start(t)
	d.do("learn, puzzles, puzzle 1, present, back, back, class game, play")
	assert.True(t, d.Has("class"))
	d.do("home, quest, play")
	assert.True(t, d.Has("die"))
	assert.False(t, d.Has("class"))
}

func TestAClassThatCameByALessonIsShownNoArmyUntilItIsGivenASeat(t *testing.T) {
	received := func(army string) (teacher, *handset.Handset) {
		d := start(t)
		d.OpenText(uitest.Staged(game.Classic, `seats = [{ level = "easy" }, {}]`, `turn = "blue"`, army+" j1=rFl a10=bFl c7=bCa"))
		d.Settle()
		d.do("c7, c6, why, present, class, play")
		voter := d.Voter()
		d.do("back")
		d.Wait(uitest.Pause)
		voter.Sync()
		return d, voter
	}
	_, one := received("e2=rMa f2=rSp")
	d, twin := received("e2=rSp f2=rMa")
	assert.Equal(t, one.Pictures, twin.Pictures)
	assert.Equal(t, one.Sprites, twin.Sprites)
	d.do("class, play")
	d.vote(twin, "c7", "c8")
	assert.Len(t, d.tally(), 1)
}
