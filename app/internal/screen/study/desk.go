// Package study owns looking at a game rather than playing it: lessons, the
// review of a finished game, and watching two computers. All of them step both
// ways, branch, switch views, take arrows and circles, and can be presented.
// A review can also show what the computer guesses of the hidden pieces.
package study

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dinotable/app/internal/host"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/screen/phones"
	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Ways is where a study leads, and what lasts from one study to the next.
type Ways struct {
	Presenting *bool
	Share      func(Position)
	// Keep writes a review as a study, and calls kept if that works. It is nil where no files can be reached.
	Keep func(file *record.Record, kept func())
	// Party lets a class vote. It may be nil.
	Party *phones.Party
	// PlayOn begins a real game from a review, and Nodes is how closely a review looks at a move.
	PlayOn func(*record.Record)
	Nodes  int
	// Finished is told of a lesson that has been gone through. It may be nil.
	Finished func(*lesson.Lesson)
}

// Position is what is on the desk, for printing, exporting or editing.
type Position struct {
	File   *record.Record
	Match  *match.Match // nil if the game still has secrets
	Viewer game.Seat
	Draw   func(*widgets.Frame)
	Keep   func() // keeps the whole review as a study; nil for anything else
}

// line is the game itself, or a branch off it.
type line struct {
	*host.Host
	from  int // the actions that it shares with the line it left
	marks map[int][]record.Mark
	graph *widgets.Graph
}

func newLine(file *record.Record, played *match.Match, from int) *line {
	return &line{Host: host.New(file, played, host.Config{}), from: from, marks: map[int][]record.Mark{}}
}

// mostLines is the game and its latest branches.
const mostLines = 1 + lesson.MostBranches

// desk is what every study shares.
type desk struct {
	*screen.Shell
	screen.Showing
	of      table.Game
	ways    Ways
	file    *record.Record
	traits  table.Traits
	players []seating.Player
	speed   settings.Speed

	lines  []*line // the first is the game
	line   *line
	viewer game.Seat
	// sealed is for a game that is still being played: public view, no branches.
	sealed bool
	// recalling keeps shown whatever has once been seen.
	recalling bool
	// listing lays the side panel over the table of an upright frame, which has no room beside it.
	listing bool
	pen     screen.Pen
	news    string
	refusal string            // why the latest move was not made
	act     func(game.Action) // what a move on the table does
	// drew and switched are told when the marks or the view have changed.
	drew, switched func()
}

func newDesk(shell *screen.Shell, of table.Game, ways Ways, file *record.Record, played *match.Match) *desk {
	d := &desk{
		Shell: shell, of: of, ways: ways, file: file, traits: of.Traits(), players: seating.Players(of, shell.Settings.Words, file),
		speed: shell.Settings.Speed, viewer: game.Referee, lines: []*line{newLine(file, played, 0)},
		drew: func() {}, switched: func() {},
	}
	d.Showing = screen.Showing{Table: of.NewTable(), Dress: d.dress, Timeline: screen.NewTimeline(shell.Stage, &d.speed, func(cue table.Cue) {
		shell.Announcer.Play(cue.Sound)
		shell.Announcer.Play(cue.Voice)
		d.news = cmp.Or(cue.Caption, d.news)
	})}
	d.take(d.lines[0])
	return d
}

// take puts a line on the table.
func (d *desk) take(l *line) { d.line, d.Host = l, l.Host }

// sentences joins those that are not empty.
func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }

// rest stops what is moving, and drops what was half done.
func (d *desk) rest() {
	d.Timeline.Stop()
	d.Table.Reset()
	d.pen.Lift()
	d.news, d.refusal = "", ""
}

// dress seats a person everywhere, since any side may be moved.
func (d *desk) dress(m *table.Moment) {
	m.Players = slices.Clone(d.players)
	for seat := range m.Players {
		if m.Players[seat].Seat = (record.Seat{}); d.recalling {
			m.Players[seat].Help = record.AllSeen
		}
	}
	m.Settings, m.Reviewing, m.Studying = *d.Settings, d.recalling || d.viewer == game.Referee, true
	m.Alone = true // the whole room is shown the same view
}

// cues animates the latest action.
func (d *desk) cues() []table.Cue { return d.Cues(d.viewer, d.line.Played()) }

// follow steps along the line if the action is its next, and reports whether it was.
func (d *desk) follow(action game.Action) bool {
	rest := d.line.Actions()[d.line.Played():]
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
		branch = newLine(d.file, branch.Unveil(), played)
	}
	if refusal, refused := errors.AsType[*game.Refusal](branch.Submit(branch.Status().Turn, branch.Stamp(), action)); refused {
		d.refuse(d.Settings.Words.Refusal(refusal))
		return false
	}
	d.rest()
	if branch != d.line && len(d.lines) == mostLines {
		d.Dialogs.Discarding(true, "common.leave.branch", func() {
			d.lines = slices.Delete(d.lines, 1, 2)
			d.act(action)
		})
		return false
	}
	if branch != d.line {
		d.lines = append(d.lines, branch)
	}
	d.take(branch)
	branch.graph = nil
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

func (d *desk) refuse(why string) {
	d.refusal = why
	d.Announcer.Play(sound.Refuse)
	d.Announcer.Say(why)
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
	d.switched()
}
