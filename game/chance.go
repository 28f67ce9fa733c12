package game

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Seed decides every deal and roll of a game, and so is one of its secrets.
type Seed uint64

// NewSeed returns an unpredictable seed.
func NewSeed() Seed { return Seed(rand.Uint64()) }

func (s Seed) String() string { return fmt.Sprintf("%016x", uint64(s)) }

// MarshalText writes the seed as hex text, because TOML integers are signed.
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads up to 16 hex digits.
func (s *Seed) UnmarshalText(text []byte) error {
	digits := strings.TrimSpace(string(text))
	value, err := strconv.ParseUint(digits, 16, 64)
	if err != nil || len(digits) > 16 {
		return fmt.Errorf("%.40q is not a seed: write 1 to 16 hex digits, such as 9f3c41d0", digits)
	}
	*s = Seed(value)
	return nil
}

// For derives the seed for one purpose. It is a hash, so whoever holds the
// result learns nothing about the game's other chances.
func (s Seed) For(purpose string) Seed {
	sum := sha256.Sum256([]byte(s.String() + purpose))
	return Seed(binary.BigEndian.Uint64(sum[:]))
}

// Chance starts the stream of random numbers for one purpose.
func (s Seed) Chance(purpose string) Chance {
	return Chance{source: *rand.NewPCG(uint64(s.For(purpose)), 0)}
}

// Chance is a stream of random numbers. It is a value, so a state that holds
// one rolls the same again after an undo. Saves replay through it: its
// arithmetic must never change.
type Chance struct {
	source rand.PCG
}

// Below returns a number from 0 to n-1.
func (c *Chance) Below(n int) int {
	high, _ := bits.Mul64(c.source.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts the items in random order.
func Shuffle[T any](c *Chance, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := c.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Pick returns one of the items, of which there must be some.
func Pick[T any](c *Chance, items []T) T { return items[c.Below(len(items))] }
