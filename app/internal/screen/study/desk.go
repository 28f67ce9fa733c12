// Package study owns looking at a game rather than playing it: lessons, the
// review of a finished game, and watching two computers. All of them step both
// ways, branch, switch views, take arrows and circles, and can be presented.
// A classic review can also show what the computer guesses of the hidden pieces.
package study

import (
	"errors"
	"slices"
	"strings"

	"dinotable/app/internal/announce"
	"dinotable/app/internal/look"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Host is the window around a study.
type Host struct {
	Stage     *widgets.Stage
	Settings  *settings.Settings
	Announcer *announce.Announcer
	NewTable  func() table.Table
	// Presenting is whether presenter mode is on. It lasts from one study to the next.
	Presenting *bool

	Back            func()
	TogglePresenter func()
	Share           func(Position)
	// AskToDiscard asks a question, and goes on only if the work may be lost.
	AskToDiscard func(question words.Key, discard func())
}

// Position is what is on the desk, for printing, exporting or editing.
type Position struct {
	File   *record.Record
	Match  *match.Match // nil if the game still has secrets
	Viewer game.Seat
	Draw   func(*widgets.Frame)
}

// line is the game itself, or a branch off it.
type line struct {
	*match.Match
	from  int // the actions that it shares with the line it left
	marks map[int][]mark
	graph *widgets.Graph
}

func newLine(played *match.Match, from int) *line {
	return &line{Match: played, from: from, marks: map[int][]mark{}}
}

// mostLines is the game and its latest branches.
const mostLines = 5

// desk is what every study shares.
type desk struct {
	host     Host
	file     *record.Record
	table    table.Table
	players  []seating.Player
	speed    settings.Speed
	timeline *table.Timeline

	lines  []*line // the first is the game
	line   *line
	viewer game.Seat
	// sealed is for a game that is still being played: public view, no branches.
	sealed bool
	// recalling keeps shown whatever has once been seen.
	recalling bool
	pen       pen
	news      string
	refusal   string            // why the latest move was not made
	act       func(game.Action) // what a move on the table does
}

func newDesk(host Host, file *record.Record, played *match.Match) *desk {
	d := &desk{host: host, file: file, table: host.NewTable(), players: look.PlayersIn(host.Settings.Words, file), speed: host.Settings.Speed, viewer: game.Referee}
	d.timeline = table.NewTimeline(host.Stage, &d.speed, func(cue table.Cue) {
		host.Announcer.Play(cue.Sound)
		if cue.Caption != "" {
			d.news = cue.Caption
		}
	})
	d.line = newLine(played, 0)
	d.lines = []*line{d.line}
	return d
}

func (d *desk) say(key words.Key, args ...words.Arg) string {
	return d.host.Settings.Words.Say(key, args...)
}

// sentences joins those that are not empty.
func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }

// rest stops what is moving, and drops what was half done.
func (d *desk) rest() {
	d.timeline.Stop()
	d.table.Reset()
	d.pen.from, d.news, d.refusal = "", "", ""
}

// moment seats a person everywhere, since any side may be moved.
func (d *desk) moment(played int) table.Moment {
	players := slices.Clone(d.players)
	for seat := range players {
		if players[seat].Seat = (record.Seat{}); d.recalling {
			players[seat].Help = record.AllSeen
		}
	}
	return table.Moment{
		View: d.line.ViewAt(played, d.viewer), Status: d.line.StatusAt(played), Viewer: d.viewer, Players: players,
		Settings: *d.host.Settings, Reviewing: d.recalling || d.viewer == game.Referee, Studying: true,
	}
}

// cues animates the latest action.
func (d *desk) cues() []table.Cue {
	played := d.line.Played()
	return d.table.Cues(d.moment(played-1), d.moment(played), d.line.Events(d.viewer))
}

// follow steps along the line if the action is its next, and reports whether it was.
func (d *desk) follow(action game.Action) bool {
	_, rest := d.line.Actions()
	if len(rest) == 0 || rest[0] != action.Tidy() {
		return false
	}
	d.rest()
	d.line.Seek(d.line.Played() + 1)
	return true
}

// branch plays an action off the game's own line, and reports whether it was allowed.
func (d *desk) branch(action game.Action) bool {
	branch, played := d.line, d.line.Played()
	if branch == d.lines[0] || played < branch.Len() {
		branch = newLine(branch.Fork(), played)
	}
	if refusal, refused := errors.AsType[*game.Refusal](branch.Apply(action)); refused {
		d.refuse(d.host.Settings.Words.Refusal(refusal))
		return false
	}
	d.rest()
	if branch != d.line && len(d.lines) == mostLines {
		d.host.AskToDiscard("common.leave.branch", func() {
			d.lines = slices.Delete(d.lines, 1, 2)
			d.act(action)
		})
		return false
	}
	if branch != d.line {
		d.lines = append(d.lines, branch)
	}
	d.line, branch.graph = branch, nil
	return true
}

func (l *line) marked() bool {
	for _, marks := range l.marks {
		if len(marks) > 0 {
			return true
		}
	}
	return false
}

// askToLeave asks first if there is work on the desk.
func (d *desk) askToLeave(work bool, leave func()) {
	if work {
		d.host.AskToDiscard("common.leave.study", leave)
	} else {
		leave()
	}
}

func (d *desk) refuse(why string) {
	d.refusal = why
	d.host.Announcer.Play(sound.Refuse)
	d.host.Announcer.Say(why)
}

// nextView cycles through each seat's view, the public one, and everything.
func (d *desk) nextView() {
	switch d.viewer {
	case game.Referee:
		d.viewer = 0
	case game.Nobody:
		d.viewer = game.Referee
	case game.Seat(len(d.players) - 1):
		d.viewer = game.Nobody
	default:
		d.viewer++
	}
}
