package family

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dinotable/app/internal/handicap"
	"dinotable/game"
	"dinotable/game/record"
)

// GameID is the same for every copy of a game, however far each has been played.
type GameID string

// GameIDOf goes by how the game began, and tells nothing of its seed.
func GameIDOf(file *record.Record) GameID {
	began := file.Seed.For("result of " + string(file.Setup.Kind()))
	if opening, err := file.Setup.Begin(file.Seed); err == nil { // typed files often share a seed
		began = began.For(record.MarshalPosition(opening.Position()))
	}
	return GameID(began.String()[:12])
}

// Outcome is how a game ended for one player.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Drew Outcome = "drew"
)

// OutcomeFor is how a game that is over ended for a seat.
func OutcomeFor(seat game.Seat, status game.Status) Outcome {
	switch {
	case status.Won(seat):
		return Won
	case status.Winner == game.Nobody:
		return Drew
	}
	return Lost
}

// Rival is whoever sat in another seat: a player's ID, a computer's level, or Guest.
type Rival string

// Guest is any person who is not one of the family.
const Guest Rival = "guest"

// Result is one game that a player finished.
type Result struct {
	Kind      game.Kind
	Game      GameID
	Outcome   Outcome
	HeadStart handicap.Steps // that she was given
	Rivals    []Rival        // one at least; whoever beat her is the first
}

// Results is a player's results, the oldest first.
type Results []Result

// MarshalTOML gives each a line of its own.
func (rs Results) MarshalTOML() ([]byte, error) {
	text := []byte("[\n")
	for _, result := range rs {
		text = fmt.Appendf(text, "  %q,\n", result)
	}
	return append(text, ']'), nil
}

// String is short, since a family may play thousands of games.
func (r Result) String() string {
	text := fmt.Sprintf("%s %s %s +%d", r.Kind, r.Game, r.Outcome, r.HeadStart)
	for _, rival := range r.Rivals {
		text += " " + string(rival)
	}
	return text
}

var resultShape = regexp.MustCompile(`^([a-z_]+) ([0-9a-f]+) (won|lost|drew) \+(\d) ([\w -]+)$`)

// UnmarshalText reads what String writes.
func (r *Result) UnmarshalText(text []byte) error {
	parts := resultShape.FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(string(text))), " "))
	if parts == nil {
		return fmt.Errorf(`%.60q is not a game and its number, "won", "lost" or "drew", a head start such as +0, and the other players`, text)
	}
	*r = Result{Kind: game.Kind(parts[1]), Game: GameID(parts[2]), Outcome: Outcome(parts[3]), HeadStart: handicap.Steps(parts[4][0] - '0')}
	for rival := range strings.FieldsSeq(parts[5]) {
		r.Rivals = append(r.Rivals, Rival(rival))
	}
	return nil
}

// Finish records a result, in place of any other of the same game.
func (p *Player) Finish(result Result) {
	if i := slices.IndexFunc(p.Results, func(old Result) bool { return old.Game == result.Game }); i >= 0 {
		p.Results[i] = result
	} else {
		p.Results = append(p.Results, result)
	}
}

// Finished reports whether she has a result of a game.
func (p *Player) Finished(id GameID) bool {
	return slices.ContainsFunc(p.Results, func(result Result) bool { return result.Game == id })
}

// Unfinish takes back the result of a game whose ending was undone. Her prizes stay.
func (p *Player) Unfinish(id GameID) {
	p.Results = slices.DeleteFunc(p.Results, func(old Result) bool { return old.Game == id })
}

// Count is how many of her results fit.
func (p *Player) Count(fits func(Result) bool) (count int) {
	for _, result := range p.Results {
		if fits(result) {
			count++
		}
	}
	return count
}
