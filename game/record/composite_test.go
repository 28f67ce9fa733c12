package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/game/record"
)

type basket struct {
	Owner string `toml:"owner"`
	fruit struct {
		Apples int `toml:"apples"`
	}
}

func (b *basket) Parts() []any { return []any{&b.fruit} }

func TestTheKeysOfACompositesPartsAreReadAndCheckedAsItsOwn(t *testing.T) {
	var read basket
	require.NoError(t, record.ParseInto("b", []byte("owner = 'Zoë'\napples = 3"), &read))
	assert.Equal(t, "Zoë", read.Owner)
	assert.Equal(t, 3, read.fruit.Apples)
	for text, fault := range map[string]string{
		"aples = 3":                `did you mean "apples"?`,
		"owner = 1\napples = 'no'": "b:1: owner",
		"apples = 'no'\nowner = 1": "b:1: apples",
	} {
		assert.ErrorContains(t, record.ParseInto("b", []byte(text), new(basket)), fault)
	}
}
