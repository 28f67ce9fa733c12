package family

import (
	"slices"

	"dinotable/app/internal/ladder"
	"dinotable/game"
)

// Score is two players' wins against each other in one game.
type Score struct {
	Hers, Theirs int
}

// Pairing is what a member and one rival have won against each other. A rival who is neither a member nor a robot is any guest.
type Pairing struct {
	Player *Player
	Member *Player
	Robot  ladder.Robot
	Scores map[game.Kind]Score
}

// Tally lists who has beaten whom at what: the members among themselves, and then against guests and computers.
// A winner has beaten everybody at the table. Whoever has left the family is in no pairing.
func Tally(members []*Player) []Pairing {
	var among, others []Pairing
	for i, player := range members {
		for _, member := range members[i+1:] {
			among = append(among, Pairing{Player: player, Member: member}.scored())
		}
		others = append(others, Pairing{Player: player}.scored())
		for _, robot := range player.robotsMet() {
			others = append(others, Pairing{Player: player, Robot: robot}.scored())
		}
	}
	return slices.DeleteFunc(append(among, others...), func(p Pairing) bool { return len(p.Scores) == 0 })
}

// robotsMet lists them in the order in which she met them.
func (p *Player) robotsMet() (robots []ladder.Robot) {
	for _, result := range p.Results {
		for _, meeting := range result.Meetings() {
			add(&robots, meeting.Rung.Robot)
		}
	}
	return robots
}

func (p Pairing) scored() Pairing {
	p.Scores = map[game.Kind]Score{}
	for _, result := range p.Player.Results {
		score, isTheirs := p.Scores[result.Kind], func(rival Rival) bool { return p.against(rival, result.Kind) }
		switch {
		case result.Outcome == Won && slices.ContainsFunc(result.Rivals, isTheirs):
			score.Hers++
		case result.Outcome == Lost && (isTheirs(result.Rivals[0]) || p.memberWon(result.Game)):
			score.Theirs++
		default:
			continue
		}
		p.Scores[result.Kind] = score
	}
	return p
}

// memberWon finds the member on a winning team too, where a result names only one winner.
func (p Pairing) memberWon(id GameID) bool {
	return p.Member != nil && p.Member.Count(func(theirs Result) bool {
		return theirs.Game == id && theirs.Outcome == Won && slices.Contains(theirs.Rivals, Rival(p.Player.ID))
	}) > 0
}

func (p Pairing) against(rival Rival, kind game.Kind) bool {
	switch {
	case p.Member != nil:
		return rival == Rival(p.Member.ID)
	case p.Robot == ladder.Robot{}:
		return rival == Guest
	}
	rung, _ := rival.Computer(kind)
	return rung.Robot == p.Robot
}
