package tournament

import (
	"cmp"
	"slices"

	"dinotable/game/record"
)

type pair [2]record.Name

// past is what the pairings so far mean for the next ones.
type past struct {
	met   map[pair]bool
	byes  map[record.Name]int
	ahead map[record.Name]int // games begun, less games not begun
}

func (t *Tournament) pastOf() past {
	before := past{map[pair]bool{}, map[record.Name]int{}, map[record.Name]int{}}
	for _, pairing := range t.Pairings {
		if pairing.Bye() {
			before.byes[pairing.Players[0]]++
			continue
		}
		first, second := pairing.Players[0], pairing.Players[1]
		before.met[pair{first, second}], before.met[pair{second, first}] = true, true
		before.ahead[first]++
		before.ahead[second]--
	}
	return before
}

func (p past) anyYetToMeet(players []record.Name) bool {
	return slices.ContainsFunc(pairsOf(players), func(two pair) bool { return !p.met[two] })
}

func (p past) mostGames(players []record.Name) int {
	return largestMatching(len(players), func(a, b int) bool { return !p.met[pair{players[a], players[b]}] })
}

// pair finds games for all who are here and have none in a round. It makes as many games as can be
// made, and so takes each choice in the system's order only if the rest can still be paired.
func (t *Tournament) pair(round int) (pairings []*Pairing) {
	before, free := t.pastOf(), t.withoutGame(round)
	games := before.mostGames(free)
	leave := func(gamesLeft int, players ...record.Name) {
		rest := slices.DeleteFunc(slices.Clone(free), func(player record.Name) bool { return slices.Contains(players, player) })
		if before.mostGames(rest) >= gamesLeft {
			free, games = rest, gamesLeft
			pairings = append(pairings, &Pairing{Round: round, Players: players})
		}
	}
	resting, meeting := t.wishes(free, round)
	slices.SortStableFunc(resting, func(a, b record.Name) int { return before.byes[a] - before.byes[b] })
	const fewestIdle = 4
	catchingUp := t.System == AllPlayAll && len(free)-2*games >= fewestIdle
	for _, player := range resting {
		if len(free) > 2*games {
			leave(games, player)
		}
	}
	if catchingUp { // a round for those who were away gives nobody else a bye
		pairings = nil
	}
	for _, two := range meeting {
		if lead := before.ahead[two[0]] - before.ahead[two[1]]; lead > 0 || lead == 0 && len(pairings)%2 == 1 {
			two[0], two[1] = two[1], two[0]
		}
		if !before.met[two] && slices.Contains(free, two[0]) && slices.Contains(free, two[1]) {
			leave(games-1, two[0], two[1])
		}
	}
	return pairings
}

func (t *Tournament) withoutGame(round int) []record.Name {
	paired := t.Round(round)
	return slices.DeleteFunc(slices.Clone(t.Players), func(player record.Name) bool {
		return t.IsAway(player) || slices.ContainsFunc(paired, func(p *Pairing) bool { return slices.Contains(p.Players, player) })
	})
}

// wishes orders some players by who should have a bye, and all pairs of them by who should meet.
func (t *Tournament) wishes(players []record.Name, round int) (resting []record.Name, meeting []pair) {
	if t.System == Swiss {
		for _, row := range t.tableBefore(round) {
			if slices.Contains(players, row.Player) {
				resting = append(resting, row.Player)
			}
		}
		meeting = pairsOf(resting)
		slices.Reverse(resting)
		return resting, meeting
	}
	resting, meeting = slices.Clone(players), pairsOf(players)
	due := t.circle()
	slices.SortStableFunc(resting, func(a, b record.Name) int { return cmp.Compare(due(pair{a, a}), due(pair{b, b})) })
	slices.SortStableFunc(meeting, func(a, b pair) int { return cmp.Compare(due(a), due(b)) })
	return resting, meeting
}

// circle is the round, from 0, in which the circle method has two players meet, or one rest.
// Of an even number, the last stays out of the circle and meets whoever would rest.
func (t *Tournament) circle() func(pair) int {
	size := len(t.Players) - 1 + len(t.Players)%2
	return func(two pair) int {
		a, b := slices.Index(t.Players, two[0]), slices.Index(t.Players, two[1])
		if b == size {
			b = a
		}
		return (a + b) % size
	}
}

func pairsOf(players []record.Name) (pairs []pair) {
	for i, first := range players {
		for _, second := range players[i+1:] {
			pairs = append(pairs, pair{first, second})
		}
	}
	return pairs
}
