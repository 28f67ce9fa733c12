package legends

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dinotable/game"
	"dinotable/internal/skirmish"
)

// notation spells a piece as its strength and any dealt power, as in "6fly", or as M for Magic and C for the Castle.
func notation(terms *skirmish.Terms) skirmish.Notation {
	return skirmish.Notation{
		Name: name, Read: func(code string) (skirmish.Kind, error) { return read(terms, code) },
		Spell: func(kind skirmish.Kind) string {
			switch {
			case !kind.Rank.Mobile():
				return name(kind.Rank)[:1]
			case skirmish.Gifted(kind.Rank):
				return name(kind.Rank) + kind.Power.String()
			}
			return name(kind.Rank)
		},
	}
}

func name(rank skirmish.Rank) string {
	switch rank {
	case Magic:
		return "Magic"
	case Castle:
		return "Castle"
	}
	return strconv.Itoa(int(rank))
}

func read(terms *skirmish.Terms, code string) (skirmish.Kind, error) {
	for _, rank := range [...]skirmish.Rank{Magic, Castle} {
		if strings.EqualFold(code, name(rank)) || strings.EqualFold(code, name(rank)[:1]) {
			return terms.Kind(rank), nil
		}
	}
	word := strings.TrimLeft(code, "0123456789")
	strength, _ := strconv.Atoi(strings.TrimSuffix(code, word))
	if strength < int(skirmish.Spy) || strength > int(skirmish.Marshal) {
		return skirmish.Kind{}, fmt.Errorf("%.20q is not a strength from 1 to 10, M for Magic or C for the Castle", code)
	}
	kind := terms.Kind(skirmish.Rank(strength))
	switch {
	case word == "" || word == kind.Power.String():
		return kind, nil
	case !skirmish.Gifted(kind.Rank):
		return kind, errors.New("only the pieces from 4 to 8 are dealt a power")
	case len(terms.Dealt) == 0:
		return kind, errors.New("no piece is dealt a power under these rules")
	}
	powers := slices.Compact(slices.Clone(terms.Dealt))
	names := make([]string, len(powers))
	for i, power := range powers {
		names[i] = power.String()
	}
	if err := game.ParseWord(&word, []byte(word), names...); err != nil {
		return kind, fmt.Errorf("the power %w", err)
	}
	kind.Power = powers[slices.Index(names, word)]
	return kind, nil
}
