// Package game owns the vocabulary that all the games share: seats, actions,
// events, refusals, results, squares and seeded chance. Each game's rules live
// in a package below it and meet the State contract.
package game

import "strings"

// Kind names one of the games, as files and commands spell it.
type Kind string

// The four games.
const (
	Quest    Kind = "quest"
	Triumph  Kind = "triumph"
	Magajaja Kind = "magajaja"
	Classic  Kind = "classic"
)

// The offshoots of classic Stratego.
const (
	Electronic Kind = "electronic"
	Four       Kind = "four"
	Legends    Kind = "legends"
)

// Kinds lists the four games, without the offshoots, from the easiest to the hardest.
func Kinds() []Kind { return []Kind{Quest, Triumph, Magajaja, Classic} }

// UnmarshalText reads a game's name in any letter case.
func (k *Kind) UnmarshalText(text []byte) error { return ParseWord(k, text, Kinds()...) }

// Seat is a player's place at the table, counted from 0.
type Seat int8

const (
	// Nobody is no player: the winner of a draw, or an onlooker who sees only
	// what is public.
	Nobody Seat = -1
	// Referee is the viewer from whom no piece or card is hidden.
	Referee Seat = -2
)

// Opponent is the other seat, and is only for games of two seats: of a third
// or fourth it makes Nobody or the Referee, who sees every secret.
func (s Seat) Opponent() Seat { return 1 - s }

// Sees reports whether this viewer may know the owner's secrets.
func (s Seat) Sees(owner Seat) bool { return s == owner || s == Referee }

// Setup is a game's house rules and starting position, as a file holds them.
type Setup interface {
	Kind() Kind
	// SeatNames spells each seat as files and commands do.
	SeatNames() []string
	// Begin checks the setup and deals from the seed whatever it leaves open.
	// Its errors are *SetupError.
	Begin(Seed) (State, error)
}

// State is one moment of a game, secrets included. It never changes.
type State interface {
	Status() Status
	// Apply plays an action for the seat on turn. Its errors are *Refusal.
	Apply(Action) (State, []Event, error)
	// View tells a seat what it may know.
	View(Seat) View
	// Position describes the table in the keys of a file's [start].
	Position() Position
}

// View is what one seat knows. Each game's package has its own View type.
type View interface {
	// Legal lists the seat's choices, and is empty unless it is on turn.
	Legal() []Action
}

// Position is a game's Start type.
type Position interface {
	Kind() Kind
}

// Event is something that an action caused.
type Event interface {
	// SeenBy returns the event as the seat may know it, or nil if the seat
	// is told nothing.
	SeenBy(Seat) Event
}

// Knowledge is all that one seat has been shown: its view now, and every event
// as it was told, oldest first.
type Knowledge struct {
	View   View
	Events []Event
}

// Reason says why a game ended.
type Reason string

// Status says where a game stands.
type Status struct {
	Turn   Seat   // who acts next; Nobody once the game is over
	Turns  int    // turns played, all seats counted
	Winner Seat   // Nobody in a draw, and until the game is over
	Reason Reason // empty until the game is over

	partners uint8 // a bit for each seat that wins with the Winner
}

// Opening is the status of a game that the seat is about to start.
func Opening(first Seat) Status { return Status{Turn: first, Winner: Nobody} }

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Reason != "" }

// Ended returns the status with the game decided.
func (s Status) Ended(winner Seat, reason Reason) Status {
	return Status{Turn: Nobody, Turns: s.Turns, Winner: winner, Reason: reason}
}

// SharedWith returns the status with one more seat on the winning side.
func (s Status) SharedWith(partner Seat) Status {
	s.partners |= 1 << partner
	return s
}

// Won reports whether a seat is the Winner, or a partner who wins with it.
func (s Status) Won(seat Seat) bool {
	return seat >= 0 && (seat == s.Winner || s.partners&(1<<seat) != 0)
}

// Outcome is how a fight ends.
type Outcome uint8

// The outcomes of a fight.
const (
	AttackerWins Outcome = iota + 1
	DefenderWins
	BothFall
)

// Action is one choice of a player in its text form, such as "e4-e5" or "draw 2".
type Action string

// Word processors turn a typed hyphen into a dash.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‑", "-")

// Tidy returns the action as the rules write it: lower case, single spaces,
// and none around a hyphen.
func (a Action) Tidy() Action {
	if !strings.ContainsFunc(string(a), mayNeedTidying) { // as with most actions of a save
		return a
	}
	text := strings.Join(strings.Fields(strings.ToLower(dashes.Replace(string(a)))), " ")
	return Action(strings.ReplaceAll(strings.ReplaceAll(text, " -", "-"), "- ", "-"))
}

func mayNeedTidying(r rune) bool { return r != '-' && (r < '0' || r > '9') && (r < 'a' || r > 'z') }

// Words splits the tidied action at its spaces.
func (a Action) Words() []string { return strings.Fields(string(a.Tidy())) }
