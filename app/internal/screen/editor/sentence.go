package editor

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// sentence is worded when it is drawn or spoken, so that it follows a change of language.
type sentence func(words.Language) string

func message(key words.Key, args ...words.Arg) sentence {
	return func(w words.Language) string { return w.Say(key, args...) }
}

// faultOf explains why a setup does not begin.
func faultOf(err error) sentence { return func(w words.Language) string { return w.Fault(err) } }

func sideArg(kind game.Kind, side game.Seat) words.Arg {
	return words.Thing("Side", words.Side(kind, side))
}
