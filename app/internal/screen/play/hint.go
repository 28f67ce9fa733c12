package play

import (
	"dinotable/app/internal/sound"
	"dinotable/app/internal/words"
	"dinotable/game/bot"
)

// adviser gives the person on turn a hint. It comes from that seat's
// knowledge, so it shows only when the seat's pieces do.
type adviser struct {
	*secrecy
	asked  bool       // this turn
	advice bot.Advice // empty while it is thought out
	heeded bool       // something has been picked since, and the prompt is needed again
	cancel func()
}

func (a *adviser) ask() {
	a.begun, a.heeded = false, false
	a.Table.Reset()
	a.Announcer.Play(sound.Click)
	if !a.asked {
		a.asked, a.cancel = true, a.Host.Listener(a.Host.Status().Turn).Advise(func(advice bot.Advice) {
			if a.advice = advice; !a.overheard() {
				a.heeded = false
				a.Announcer.Say(a.speech())
			}
		})
	}
	a.Announcer.Say(a.speech())
}

func (a *adviser) drop() {
	if a.asked {
		a.cancel()
		a.asked, a.advice = false, bot.Advice{}
	}
}

// askerAlone reports whether the screen may show the secrets of the player on turn.
func (a *adviser) askerAlone() bool {
	return !a.overheard() || a.viewer(a.Host.Played()) == a.Host.Status().Turn
}

func (a *adviser) shownAdvice() (advice bot.Advice, shown bool) {
	if a.advice.Action == "" || !a.askerAlone() {
		return advice, false
	}
	return a.advice, true
}

// text does not even tell the room whether the hint is ready: a quick one would betray a forced move.
func (a *adviser) text() string {
	if advice, shown := a.shownAdvice(); shown {
		return a.Say(words.Key("hint.reason." + advice.Reason))
	}
	if a.askerAlone() {
		return a.Say("hint.thinking")
	}
	return a.peekForHint()
}

func (a *adviser) peekForHint() string {
	return a.Say("hint.peek", a.onTurn().Named())
}

// speech is what the whole room may hear of the hint.
func (a *adviser) speech() string {
	switch _, ready := a.shownAdvice(); {
	case !a.askerAlone():
		return a.peekForHint()
	case a.overheard() || !ready:
		return ""
	}
	return a.text()
}
