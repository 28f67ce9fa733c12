package family

import (
	"slices"

	"dinotable/game"
	"dinotable/game/bot"
)

// Score is two players' wins against each other in one game.
type Score struct {
	Hers, Theirs int
}

// Pairing is what a member and one rival have won against each other.
type Pairing struct {
	Player *Player
	Rival  Rival
	Member *Player // who the rival is, if one of the family
	Scores map[game.Kind]Score
}

// Tally lists who has beaten whom at what: the members among themselves, and then against guests and computers.
// A winner has beaten everybody at the table. Whoever has left the family is in no pairing.
func Tally(members []*Player) []Pairing {
	var among, others []Pairing
	for i, player := range members {
		for _, member := range members[i+1:] {
			among = append(among, pair(player, Rival(member.ID), member))
		}
		others = append(others, pair(player, Guest, nil))
		for _, level := range bot.Levels() {
			others = append(others, pair(player, Rival(level), nil))
		}
	}
	return slices.DeleteFunc(append(among, others...), func(p Pairing) bool { return len(p.Scores) == 0 })
}

func pair(player *Player, rival Rival, member *Player) Pairing {
	scores := map[game.Kind]Score{}
	for _, result := range player.Results {
		score := scores[result.Kind]
		switch {
		case result.Outcome == Won && slices.Contains(result.Rivals, rival):
			score.Hers++
		case result.Outcome == Lost && result.Rivals[0] == rival:
			score.Theirs++
		default:
			continue
		}
		scores[result.Kind] = score
	}
	return Pairing{player, rival, member, scores}
}
