package study

import (
	"errors"

	"dinotable/app/internal/puzzle"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/sound"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/record"
	"dinotable/widgets"
)

// PuzzleWays is where a puzzle leads.
type PuzzleWays struct {
	Ways
	Number int    // in its game's list, from 1
	Solved func() // by the pupil herself
	Next   func() // nil after the last
}

// Puzzle shows what has happened, and then takes answers until one is sure to work. It shows only the pupil's view.
type Puzzle struct {
	*desk
	leads   PuzzleWays
	attempt *puzzle.Attempt

	tries   int // each is voted on afresh
	watched bool
	ringed  []record.Mark // the piece to move after a hint, or the answer once it is found
	hinted  bool
	given   bool   // the answer was shown
	remark  string // on the latest answer
}

// NewPuzzle poses an attempt that has just begun.
func NewPuzzle(shell *screen.Shell, of table.Game, leads PuzzleWays, attempt *puzzle.Attempt) *Puzzle {
	p := &Puzzle{desk: newDesk(shell, of, leads.Ways, attempt.File, attempt.Match()), leads: leads, attempt: attempt}
	p.viewer, p.recalling, p.act = attempt.Pupil, !attempt.Aim.Memory, p.try
	if !p.Table.Secret(p.Host.Listener(game.Nobody).Now().View) { // as in play, her own pieces would only distract
		p.viewer = game.Nobody
	}
	return p
}

// Enter shows what led up to the question, the first time.
func (p *Puzzle) Enter() {
	if p.watched {
		p.speak()
	} else {
		p.watch()
	}
}

// Leave stops.
func (p *Puzzle) Leave() {
	p.rest()
	p.Announcer.Hush()
}

func (p *Puzzle) speak() {
	if p.attempt.Solved() || p.remark != "" {
		p.Announcer.Say(p.caption())
	} else {
		p.Announcer.Say(puzzle.Sentences(p.caption(), p.attempt.SayHidden(p.Settings.Words)))
	}
}

func (p *Puzzle) watch() {
	p.rest()
	p.watched, p.remark = true, ""
	var cues []table.Cue
	for action := 1; action <= p.line.Played(); action++ {
		if p.attempt.Shown(action) {
			cues = append(cues, p.Cues(p.viewer, action)...)
		}
	}
	if len(cues) == 0 {
		p.speak()
		return
	}
	p.Announcer.Say(p.Say("puzzle.watch"))
	p.Timeline.Play(cues, p.speak)
}

func (p *Puzzle) try(action game.Action) {
	verdict, err := p.attempt.Play(action)
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		p.refuse(p.Settings.Words.Refusal(refusal))
		return
	}
	p.judged(verdict)
}

func (p *Puzzle) point(place widgets.SpotName) { p.judged(p.attempt.Point(place)) }

func (p *Puzzle) judged(verdict puzzle.Verdict) {
	p.rest()
	if p.tries++; verdict != puzzle.Right {
		p.remark = p.Say(map[puzzle.Verdict]words.Key{puzzle.Unsure: "puzzle.unsure", puzzle.Wrong: "puzzle.wrong"}[verdict])
		p.Announcer.Play(sound.Refuse)
		p.speak()
		return
	}
	if p.ringed = nil; p.attempt.Sort == puzzle.Find {
		for _, place := range p.attempt.Places() {
			p.ringed = append(p.ringed, screen.MarksAlong(place)...)
		}
	}
	if p.hinted, p.remark = false, p.attempt.Say(p.Settings.Words, "puzzle.go_on"); p.attempt.Solved() && !p.given {
		p.leads.Solved()
	}
	before, marks := p.line.Played(), p.line.marks
	p.lines = []*line{newLine(p.file, p.attempt.Match(), 0)}
	p.take(p.lines[0])
	p.line.marks = marks
	var cues []table.Cue
	for action := before + 1; action <= p.line.Played(); action++ {
		cues = append(cues, p.Cues(p.viewer, action)...)
	}
	p.Timeline.Play(cues, func() {
		if p.attempt.Solved() {
			p.recalling = true
			p.Announcer.Play(sound.Match)
		}
		p.speak()
	})
}

// help gives the hint, and after it the answer.
func (p *Puzzle) help() {
	switch {
	case !p.hinted:
		p.rest()
		p.hinted, p.recalling, p.remark = true, true, p.attempt.Say(p.Settings.Words, p.attempt.Aim.Hint)
		if p.attempt.Sort != puzzle.Find && !p.attempt.Aim.Memory {
			p.ringed = screen.MarksAlong(p.Table.Trace(p.attempt.Pupil, p.attempt.RightMoves()[0])[0])
		}
		p.speak()
	case p.attempt.Sort == puzzle.Find:
		p.given = true
		p.point(p.attempt.Places()[0])
	default:
		p.given = true
		p.try(p.attempt.RightMoves()[0])
	}
}

func (p *Puzzle) caption() string {
	w := p.Settings.Words
	switch {
	case p.refusal != "":
		return p.refusal
	case p.Timeline.Playing() && p.news != "":
		return p.news
	case p.Timeline.Playing():
		return p.Say("puzzle.watch")
	case p.attempt.Solved() && p.given:
		return p.attempt.Reason(w, p.Table.Describe)
	case p.attempt.Solved():
		return sentences(p.Say("puzzle.right"), p.attempt.Reason(w, p.Table.Describe))
	case p.remark != "":
		return p.remark
	}
	return p.attempt.Say(w, p.attempt.Aim.Ask)
}

func (p *Puzzle) repeat() {
	p.remark, p.refusal = "", ""
	p.speak()
}
