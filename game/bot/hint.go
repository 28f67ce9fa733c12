package bot

import "dinotable/game"

// Reason says why an action is advised. The window puts it into words.
type Reason string

// Advice is a hint: a legal action, and why.
type Advice struct {
	Action game.Action
	Reason Reason
}
