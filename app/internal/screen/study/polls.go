package study

import (
	"cmp"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/widgets"
)

// classTools has the button for voting, where a study is shown to a class.
func (d *desk) classTools() []widgets.Button {
	if party := d.ways.Party; party != nil && (*d.ways.Presenting || party.Class() != nil) {
		return []widgets.Button{party.ClassButton(func() { party.InviteClass(func() {}) })}
	}
	return nil
}

// pollAt shows voters the table as a viewer knows it, whichever view the teacher has switched to.
func (d *desk) pollAt(viewer game.Seat, question string) phones.Poll {
	return phones.Poll{
		Occasion: phones.Occasion{Host: d.Host, Stamp: d.Host.Stamp(), Asked: question}, Question: question, NewTable: d.of.NewTable,
		Moment: func() table.Moment {
			m := d.Moment(viewer)
			nameless := seating.Nameless(d.of, d.Settings.Words, d.file)
			for seat := range nameless {
				nameless[seat].Seat = m.Players[seat].Seat
			}
			m.Players, m.Reviewing = nameless, d.recalling || viewer == game.Referee
			return m
		},
	}
}

// askMove adds the legal moves to a poll, unless listing them would tell of pieces that its viewer cannot see.
func (d *desk) askMove(poll phones.Poll, viewer game.Seat) phones.Poll {
	turn := d.Host.Status().Turn
	if turn != game.Nobody && (viewer.Sees(turn) || !d.Table.Secret(d.Host.Listener(game.Nobody).Now().View)) {
		own := d.Host.Listener(turn).Now().View
		poll.OnTable, poll.Own, poll.Choices = true, own, phones.Moves(d.Settings.Words, d.Table, own.Legal(), d.act)
	}
	return poll
}

func choicesOf(buttons []widgets.Button) (choices []phones.Choice) {
	for _, button := range buttons {
		choices = append(choices, phones.Choice{Action: game.Action(button.Name), Icon: button.Icon, Text: button.Text, Take: button.Press})
	}
	return choices
}

// Poll puts a step's question, or its move if that is the pupils' to make.
func (l *Lesson) Poll() (poll phones.Poll) {
	step, viewer := l.current(), l.lesson.Viewer(l.step)
	switch {
	case l.Timeline.Playing() || l.branched():
		return poll
	case l.asking != nil: // the table has moved on already, and would give the answer away
		question := l.Say("study.lesson.who_wins")
		poll = phones.Poll{Occasion: phones.Occasion{Host: l.Host, Stamp: l.Host.Stamp(), Asked: question}, Question: question, Choices: choicesOf(l.answers())}
	case l.quizzing():
		poll = l.pollAt(viewer, string(step.Say))
		poll.Choices = choicesOf(l.choices())
	case !l.done && cmp.Or(step.Try, step.Find) != "":
		poll = l.askMove(l.pollAt(viewer, cmp.Or(string(step.Say), l.Say("class.vote"))), viewer)
	default:
		return poll
	}
	poll.Step = l.step
	return poll
}

// Poll puts the puzzle to the class, until it is solved.
func (p *Puzzle) Poll() phones.Poll {
	if p.Timeline.Playing() || p.attempt.Solved() {
		return phones.Poll{}
	}
	poll := p.pollAt(p.viewer, p.attempt.Say(p.Settings.Words, p.attempt.Aim.Ask))
	if poll.Step, poll.Over = p.tries, p.drawTracks; p.attempt.Sort != puzzle.Find {
		return p.askMove(poll, p.viewer)
	}
	poll.Pointing = true
	for _, place := range p.attempt.Candidates() {
		poll.Choices = append(poll.Choices, phones.Choice{Action: game.Action(place), Text: puzzle.Short(place), Take: func() { p.point(place) }})
	}
	return poll
}
