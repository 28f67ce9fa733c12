package ui_test

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/dev/handset"
	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

var duel = twinGames["classic"].file(record.Curtain, 0)

// onPhones opens a game, and moves some of its seats to phones.
func onPhones(t *testing.T, text string, seats ...game.Seat) (d *uitest.Driver, phones []*uitest.Phone) {
	t.Helper()
	d = startUnpainted(t)
	d.OpenText(text)
	d.Click("settings", "phones")
	for _, seat := range seats {
		phones = append(phones, d.Join(seat))
	}
	d.Click("play")
	for _, phone := range phones {
		phone.Sync()
	}
	return d, phones
}

// facesUp counts the pieces of full size whose rank shows.
func facesUp(f *widgets.Frame) (count int) {
	for _, sprite := range f.Sprites {
		if piece, ok := sprite.Plain().(widgets.Piece); ok && piece.Face != "" && sprite.Opacity == 1 {
			count++
		}
	}
	return count
}

func listening(address string) bool {
	page, _ := url.Parse(address)
	conn, err := net.Dial("tcp", page.Host)
	return err == nil && conn.Close() == nil
}

func pageOf(d *uitest.Driver) string {
	address, _ := d.App.Phones.Offers()
	return address
}

func TestEachPhoneSeesItsOwnPiecesAndTheLaptopNone(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	red, blue := phones[0], phones[1]
	assert.Equal(t, []int{0, 3, 5}, []int{facesUp(d.Stage.Frame()), facesUp(red.Frame()), facesUp(blue.Frame())})
	assert.Contains(t, red.Text(), "Your turn!")
	assert.NotContains(t, blue.Text(), "Your turn!")
	marshal, _ := red.Spot("e4")
	assert.Contains(t, marshal.Says, "Marshal", "for a screen reader")

	red.Press("e4", "e5")
	blue.Settle()
	assert.Equal(t, 1, blue.Buzzes)
	assert.Contains(t, blue.Text(), "Your turn!")
	blue.Drag("j9", "j8")
	assert.Equal(t, []game.Action{"e4-e5", "j9-j8"}, actions(d))
	assert.False(t, d.Has("e5"), "the laptop has no seat")
}

func TestEveryGameIsPlayedToItsEndFromPhonesAndThenAgain(t *testing.T) {
	for _, steps := range []spots{
		{"quest", "seat 1 person", "hide eggs"}, {"triumph"}, {"magajaja", "seat 2 person", "add player", "seat 3 computer", "preset Little ones"}, {"classic", "seat 2 person", "preset Duel"},
	} {
		t.Run(string(steps[0]), func(t *testing.T) {
			d := startUnpainted(t)
			d.Click(append(steps, "phones")...)
			_, offers := d.App.Phones.Offers()
			var phones []*uitest.Phone
			for _, offer := range offers {
				phones = append(phones, d.Join(offer.Seat))
			}
			begin := func() {
				for _, phone := range slices.Backward(phones) {
					if phone.Wait(2 * time.Second); phone.Has("ready") {
						phone.Press("shuffle", "ready")
					}
				}
				d.Settle()
			}
			begin()
			for saved := uitest.Latest(d.Store); !saved.Match.Status().Over(); saved = uitest.Latest(d.Store) {
				onTurn := func(phone *uitest.Phone) bool { return phone.Seat == saved.Match.Status().Turn }
				phone, action := phones[slices.IndexFunc(phones, onTurn)], uitest.Advice(saved)
				phone.Play(saved.File.Setup.Kind(), action)
				require.Equal(t, action, actions(d)[saved.Match.Played()])
				phone.Settle()
			}
			assert.True(t, d.Has("presents"), "the family's prizes are on the laptop")
			for _, phone := range phones {
				require.Len(t, d.Store.Entries(), 1, "a rematch waits for everybody")
				phone.Press("rematch")
			}
			begin()
			assert.Len(t, d.Store.Entries(), 2)
			assert.True(t, uitest.Latest(d.Store).File.Phones)
		})
	}
}

func TestBothArmiesAreSetUpAtOnceAndEachArrivesAsItWasLeft(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "seat 2 person", "phones")
	red, blue := d.Join(0), d.Join(1)
	army := func(p *uitest.Phone, rows string) (ranks []string) {
		p.Sync()
		for _, spot := range p.Spots {
			if len(spot.Name) > 1 && len(spot.Name) < 4 && slices.Contains(strings.Fields(rows), string(spot.Name[1:])) {
				ranks = append(ranks, fmt.Sprint(spot.Name, " ", spot.Says))
			}
		}
		slices.Sort(ranks)
		return ranks
	}
	d.Wait(2 * time.Second)
	red.Press("shuffle", "a1")
	blue.Press("shuffle", "mirror", "load", "item 2", "use")
	red.Press("b2", "mirror", "undo", "ready", "not ready")
	reds, blues := army(red, "1 2 3 4"), army(blue, "7 8 9 10")
	require.Len(t, reds, 40)
	blue.Press("ready")
	assert.Contains(t, d.Text(), "We're waiting for Fox.")
	assert.Empty(t, d.Store.Entries())
	red.Press("ready")

	same := func(arranged, standing []string) {
		for i, slot := range arranged {
			_, rank, _ := strings.Cut(slot, " ")
			assert.Contains(t, standing[i], rank)
		}
	}
	red.Press("hint")
	same(reds, army(red, "1 2 3 4"))
	red.Play(game.Classic, uitest.Advice(uitest.Latest(d.Store)))
	blue.Settle()
	blue.Press("hint")
	same(blues[:1], army(blue, "7 8 9 10"))
}

func TestAnUndoNeedsTheOtherSeatsOwnYes(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	red, blue := phones[0], phones[1]
	red.Press("e4", "e5", "undo")
	assert.Empty(t, actions(d), "her own quiet move")
	assert.False(t, blue.Has("redo"))

	red.Press("redo")
	blue.Press("undo")
	assert.Len(t, actions(d), 1, "it is not his move")
	red.Press("no")
	blue.Wait(0)
	assert.Contains(t, blue.Text(), "says the move stays")

	blue.Press("e6", "e5")
	blue.Settle()
	blue.Press("undo")
	assert.False(t, blue.Has("undo") || d.Has("yes"))
	blue.Tap("yes")
	assert.Equal(t, []string{"not_now"}, blue.Refusals)
	assert.Len(t, actions(d), 2)
	red.Press("yes")
	assert.Len(t, actions(d), 1)
}

func TestTheEndingTellsWhoWantsTheLastMoveToStay(t *testing.T) {
	const refusal = "says the move stays"
	d, phones := onPhones(t, uitest.Staged(game.Classic, "", "", "a1=rFl e6=rMa e7=bFl j9=bSc"), 0, 1)
	red, blue := phones[0], phones[1]
	red.Press("e6", "e7")
	blue.Settle()
	blue.Press("undo")
	red.Press("no")
	blue.Wait(uitest.Pause)
	assert.Contains(t, blue.Text(), refusal)
	assert.Contains(t, d.Text(), refusal)
	assert.NotContains(t, red.Text(), refusal)

	red.Press("rematch")
	blue.Wait(uitest.Pause)
	assert.NotContains(t, blue.Text(), refusal)
}

// drawOffered is a duel on two phones, in which Blue is being asked about a draw.
func drawOffered(t *testing.T) (d *uitest.Driver, red, blue *uitest.Phone) {
	t.Helper()
	d, phones := onPhones(t, duel, 0, 1)
	red, blue = phones[0], phones[1]
	red.Press("give up", "offer draw")
	blue.Wait(0)
	require.True(t, blue.Has("agree"))
	return d, red, blue
}

func TestAQuestionShowsAFaceForASeatWithNoAnimal(t *testing.T) {
	_, _, blue := drawOffered(t)
	assert.True(t, slices.ContainsFunc(blue.Frame().Sprites, func(sprite widgets.Sprite) bool {
		return sprite.Plain() == widgets.Picture{Name: seating.Guest}
	}))
}

func TestTheLaptopOffersTheRulesWhileItWaitsForAPhonesArmy(t *testing.T) {
	d := startUnpainted(t)
	d.Click("classic", "seat 2 person", "phones")
	d.Join(1)
	d.Click("play", "it is me", "show me", "ready")
	require.Contains(t, d.Text(), "We're waiting for")
	assert.True(t, d.Has("rules"))
}

func TestAQuestionGoesWithTheMomentAndFollowsItsSeat(t *testing.T) {
	d, red, blue := drawOffered(t)
	red.Press("e4", "e5")
	blue.Settle()
	assert.False(t, blue.Has("agree"))

	blue.Press("give up", "offer draw")
	d.Click("phones", "seat 1 new code", "play", "agree")
	assert.True(t, uitest.Latest(d.Store).Match.Status().Over())
}

func TestTheLaptopCannotAnswerForAPhoneAndItsEscapeIsANo(t *testing.T) {
	d, phones := onPhones(t, duel, 0)
	red := phones[0]
	red.Press("give up", "offer draw")
	d.Key(fyne.KeyEscape)
	red.Wait(0)
	assert.Contains(t, red.Text(), "Blue wants to keep playing.")

	d.Click("phones")
	red.Press("give up", "offer draw")
	require.True(t, d.Has("agree"))
	blue := d.Join(1)
	assert.False(t, d.Has("agree"))
	assert.True(t, blue.Has("agree"))
}

func TestALaptopThatWakesWithAnotherAddressOffersThatOne(t *testing.T) {
	addrs := loopbacks()
	d := uitest.Machine{Unpainted: true, Addresses: addrs[:1]}.Start(t.TempDir(), fyne.NewSize(1024, 768), 1)
	t.Cleanup(d.Close)
	d.Click("quest", "phones")
	d.Join(1)
	addrs[0] = addrs[1]
	d.Click("play", "phones")
	assert.Contains(t, d.Link(1), addrs[1].String())
}

func TestTheOddestScreensThatAPageMayAskForAreDrawn(t *testing.T) {
	for _, kind := range game.Kinds() {
		_, phones := onPhones(t, fmt.Sprintf("game = %q", kind), 0)
		for _, size := range [][2]int{{200, 4096}, {4096, 200}, {200, 200}} {
			phones[0].Turn(size[0], size[1])
			assert.True(t, phones[0].Has("rules"), "%s at %v", kind, size)
		}
	}
}

func TestAPhoneCanDoNothingButPlayItsOwnSeat(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	blue := phones[1]
	for _, name := range (spots{"e4", "give up", "hint", "home", "settings", "phones", "full screen"}) {
		blue.Refusals = nil
		blue.Tap(name)
		assert.Equal(t, []string{"not_now"}, blue.Refusals, name)
	}
	assert.Empty(t, actions(d))

	d.Click("home", "classic", "preset Duel", "phones")
	red, met, chance := d.Join(0), map[widgets.SpotName]bool{}, rand.New(rand.NewPCG(1, 1))
	d.Wait(2 * time.Second)
	for range 400 {
		red.Wait(uitest.Pause)
		named := slices.DeleteFunc(slices.Clone(red.Spots), func(spot handset.Spot) bool { return len(spot.Name) < 4 && spot.Name != "use" && spot.Name != "ok" })
		for _, spot := range named {
			met[spot.Name] = true
		}
		red.Tap(named[chance.IntN(len(named))].Name)
	}
	for _, reached := range (spots{"load", "item 1", "topic 1", "resign", "rematch"}) {
		assert.True(t, met[reached], reached)
	}
	for _, barred := range (spots{"home", "settings", "phones", "save", "import", "export", "paste", "delete", "sheets", "review", "presents", "next step"}) {
		assert.False(t, met[barred], barred)
	}
	assert.Zero(t, d.Desktop.Asked)
}

func TestATouchMeantForAnEarlierMomentIsRefused(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	red := phones[0]
	red.Press("e4")
	late := red.Gesture("touch", "e5")
	red.Press("b2", "b3", "undo", "e4")
	late["number"] = red.Number + 1
	red.Send(late)
	red.Wait(uitest.Pause)
	assert.Equal(t, []string{"stale"}, red.Refusals)
	assert.Empty(t, actions(d))
}

func TestTheLaptopsOwnPlayerOpensTheCurtainOnceAndIsNeverOverheard(t *testing.T) {
	d, phones := onPhones(t, twinGames["classic"].file(record.Open, 0), 1)
	assert.Zero(t, facesUp(d.Stage.Frame()))
	d.Click("it is me", "show me")
	assert.NotContains(t, d.Spot("e4").Says, "Marshal")
	d.Click("e4", "e5")
	d.Settle()
	assert.Equal(t, 3, facesUp(d.Stage.Frame()), "his own, on the other's turn too")
	phones[0].Press("j9", "j8")
	d.Settle()
	assert.False(t, d.Curtained())

	d.Click("settings", "second window")
	assert.True(t, d.Has("view of seat 1"))
	assert.False(t, d.Has("view of seat 2"))
}

func TestTheSecondWindowStopsShowingASeatThatGoesToAPhone(t *testing.T) {
	d := open(t, duel)
	d.Click("settings", "second window", "view of seat 1", "phones")
	require.Equal(t, 3, facesUp(d.Desktop.Second.Frame()))
	d.Join(0)
	assert.Zero(t, facesUp(d.Desktop.Second.Frame()))
}

func TestASeatMovesToAnotherPhoneAndBackAndEverybodyIsTold(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	old, blue := phones[0], phones[1]
	d.Click("phones", "seat 1 new code")
	old.AwaitHangUp()
	assert.Equal(t, "given_away", old.Closed)
	red := d.Join(0)
	blue.Wait(2 * time.Second)
	assert.Contains(t, blue.Text(), "Red is moving to another screen.")
	red.Press("e4", "e5")

	page := pageOf(d)
	d.Click("phones", "one screen")
	assert.False(t, listening(page))
	assert.True(t, d.Curtained())
	d.Click("it is me", "show me")
	d.Settle()
	d.Click("j9", "j8")
	assert.Equal(t, []game.Action{"e4-e5", "j9-j8"}, actions(d))
	assert.Contains(t, string(uitest.Latest(d.Store).File.Marshal()), "format = 1\n")
}

func TestACodeWorksOnlyWhileItShows(t *testing.T) {
	d := openUnpainted(t, duel)
	d.Click("phones")
	unused := d.Link(1)
	d.Join(0)
	_, offers := d.App.Phones.Offers()
	assert.Len(t, offers, 1)
	d.Click("play")
	assert.Equal(t, "used", (&handset.Handset{Attend: d.Attend}).Ask(unused))
}

func TestTheSocketIsBehindTheChildLockAndClosesWithTheTable(t *testing.T) {
	d := openUnpainted(t, duel)
	d.App.Settings.ChildLock = true
	for _, steps := range []spots{{"phones"}, {"back", "home", "quest", "phones"}} {
		d.Click(steps...)
		assert.Empty(t, pageOf(d))
		require.True(t, d.Has("9"), "the gate")
	}
	d.App.Settings.ChildLock = false
	d.Click("back")

	for _, leave := range []func(){
		func() { d.Click("back") },
		func() { d.Click("play", "home", "quest") },
		func() { d.Click("play"); d.OpenText(duel) },
		func() { d.Click("play"); d.Restart() },
	} {
		d.Click("phones")
		page, phone := pageOf(d), d.Join(1)
		require.True(t, listening(page) && d.Desktop.Awake)
		leave()
		assert.False(t, listening(page) || d.Desktop.Awake)
		phone.AwaitHangUp()
		assert.Equal(t, "left", phone.Closed)
	}
}

func TestAResumedGameOffersNewCodesAndItsSaveHoldsNoSecret(t *testing.T) {
	d, phones := onPhones(t, duel, 0, 1)
	phones[0].Press("e4", "e5")
	d.Restart()
	saved, err := os.ReadFile(d.Store.Entries()[0].Path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "format = 2\n")
	assert.NotContains(t, string(saved), phones[1].Secret)

	d.Click("continue 1")
	assert.Empty(t, pageOf(d))
	assert.Contains(t, d.Text(), "on phones")
	d.Click("phones")
	blue := d.Join(1)
	blue.Press("j9", "j8")
	assert.Len(t, actions(d), 2)
	blue.Secret = phones[1].Secret
	blue.Connect()
	assert.Equal(t, "no_seat", blue.Closed)
}

func TestTheClockRunsOnlyWhileThePhoneOnTurnIsAwake(t *testing.T) {
	d, phones := onPhones(t, uitest.Staged(game.Classic, "rules = { clock = 5 }", "", "a1=rFl b3=rCa j9=bSe j10=bFl"), 0, 1)
	red := phones[0]
	d.Stage.FocusLost()
	d.Click("rules")
	red.Wait(13*time.Second - 2*uitest.Pause)
	assert.Contains(t, red.Text(), "4:50", "whatever happens at the laptop")
	d.Click("back")

	red.Send(handset.Message{"is": "size", "width": 260, "height": 500, "density": 1, "hidden": true})
	red.Sync()
	d.Wait(time.Hour)
	assert.Contains(t, d.Text(), "Wake up your phone!")
	red.Connect()
	red.Wait(10 * time.Second)
	assert.Contains(t, red.Text(), "4:40")
}

func TestAComputerPlaysOnWhileTheLaptopShowsSomethingElse(t *testing.T) {
	d, phones := onPhones(t, strings.Replace(duel, "privacy", `seats = [{ avatar = "fox" }, { level = "easy" }]`+"\nprivacy", 1), 0)
	phones[0].Press("b2", "b3")
	d.Click("rules")
	d.Wait(10 * time.Second)
	assert.Len(t, actions(d), 2)
}

// loopbacks is two addresses of this machine. A Mac has no 127.0.0.2, and a container may have no IPv6.
func loopbacks() []netip.Addr {
	addrs := []netip.Addr{netip.MustParseAddr("127.0.0.1"), netip.MustParseAddr("::1")}
	if probe, err := net.Listen("tcp", "[::1]:0"); err != nil || probe.Close() != nil {
		addrs[1] = netip.MustParseAddr("127.0.0.2")
	}
	return addrs
}

func TestHelpComesWhenNobodyJoinsAndOffersTheOtherAddresses(t *testing.T) {
	addrs := loopbacks()
	d := uitest.Machine{Unpainted: true, Addresses: addrs}.Start(t.TempDir(), fyne.NewSize(1024, 768), 1)
	t.Cleanup(d.Close)
	d.Click("quest", "phones")
	first := pageOf(d)
	assert.NotContains(t, d.Text(), "firewall")
	d.Wait(30 * time.Second)
	assert.Contains(t, d.Text(), "firewall")
	d.Click(widgets.SpotName(addrs[1].String()))
	assert.False(t, listening(first))
	assert.Contains(t, d.Link(1), addrs[1].String())
	d.Click("one screen", "die")
	assert.Len(t, actions(d), 1)
}

func TestEveryPhoneScreenIsWholeAndFitsAFingerInEveryLanguage(t *testing.T) {
	const finger = 27 // of a browser's pixels, before the page's allowance for a near miss
	d := startUnpainted(t)
	look := func(phone *uitest.Phone, name string) {
		for _, size := range [][2]int{{390, 664}, {844, 390}, {750, 342}, {360, 740}} {
			phone.Turn(size[0], size[1])
			for _, language := range words.Languages() {
				d.App.Settings.Words = language
				d.Stage.Redraw()
				d.App.Phones.Of(phone.Seat).Stage.Redraw()
				assertWhole(t, fmt.Sprint(name, size, language), phone.Frame())
			}
			scale := float32(size[0]) / phone.Frame().Bounds.W
			for _, spot := range phone.Frame().Spots {
				if !spot.Unseen {
					assert.GreaterOrEqual(t, scale*min(spot.Area.W, spot.Area.H), float32(finger), "%s %v %s", name, size, spot.Name)
				}
			}
		}
	}
	for _, kind := range (spots{"quest", "triumph", "magajaja", "classic"}) {
		d.Click(kind, "seat 1 person", "seat 2 person", "seat 1 starts", "phones")
		first := d.Join(0)
		look(first, "greeting")
		second := d.Join(1)
		if first.Wait(2 * time.Second); first.Has("ready") {
			look(first, "setup")
			first.Press("ready")
			look(first, "ready")
			second.Press("ready")
		}
		first.Press("hint")
		look(first, "hint")
		look(second, "waiting")
		first.Play(game.Kind(kind), uitest.Advice(uitest.Latest(d.Store)))
		second.Settle()
		look(second, string(kind))
		look(first, string(kind))
		first.Press("rules")
		look(first, "rules")
		d.Click("home")
	}
}
