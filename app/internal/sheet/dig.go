package sheet

import (
	"fmt"
	"slices"

	"dinotable/app/internal/look"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

// dig is a position of Quest.
type dig struct {
	quest.View
}

func (d dig) board() board { return juniorBoard(game.Quest, d.Table) }

func (d dig) draw(p *page, w worksheet) []rect { return d.board().draw(p, w) }

// digger is who turns pieces over next, and owner whose pieces those are.
func (d dig) digger() string   { return seatName(game.Quest, focus(d.Status)) }
func (d dig) owner() game.Seat { return focus(d.Status).Opponent() }

func (d dig) questions() []question {
	return askable(ending(game.Quest, d.Status), d.whichEggs(), d.inReach(), d.opensUp(), d.match(), d.board().count(), d.meteorite(), d.rock())
}

func (d dig) digging() bool {
	return !d.Over() && (d.Phase == quest.Rolling || d.Phase == quest.Turning)
}

func (d dig) whichEggs() question {
	if d.Over() || d.Phase != quest.Picking {
		return question{}
	}
	var numbers []int
	for _, volcano := range d.Eggs[d.owner()].Remaining() {
		numbers = append(numbers, int(volcano)+1)
	}
	return question{
		fmt.Sprintf("%s has dug through to the back row! Which eggs can %[1]s pick?", d.digger()),
		pictures(look.VolcanoEgg(junior.HiddenEgg)), "Egg " + list(numbers, "or"),
	}
}

func (d dig) inReach() question {
	if !d.digging() {
		return question{}
	}
	return question{
		fmt.Sprintf("Which pieces can %s turn over? Write all of their squares.", d.digger()),
		pictures(look.Dinosaur(d.owner(), junior.Unknown)), list(d.Exposed, "and"),
	}
}

// opensUp asks about the piece that shields the most others.
func (d dig) opensUp() question {
	var best question
	most := 0
	for _, gone := range d.Exposed {
		gap := func(at game.Square) bool { return at == gone || d.Board.At(at).Empty() }
		opened := slices.DeleteFunc(d.board().squaresOf(d.owner()), func(at game.Square) bool {
			return slices.Contains(d.Exposed, at) || !d.Rules.Exposed.Reaches(d.owner(), at, gap)
		})
		if species := d.Board.At(gone).Species; d.digging() && species != junior.Rock && len(opened) > most {
			most = len(opened)
			best = question{
				fmt.Sprintf("Suppose %s removes the piece on %v. Which new pieces come within reach?", d.digger(), gone),
				pictures(look.Dinosaur(d.owner(), species)), list(opened, "and"),
			}
		}
	}
	return best
}

// match asks where a roll would find its dinosaur, if the viewer knows of one in reach.
func (d dig) match() question {
	face := d.Die
	for _, at := range d.Exposed {
		if species := d.Board.At(at).Species; face == junior.None && species < junior.Rock {
			face = species
		}
	}
	matches := slices.DeleteFunc(slices.Clone(d.Exposed), func(at game.Square) bool { return d.Board.At(at).Species != face })
	if d.digging() && len(matches) > 0 {
		return question{
			fmt.Sprintf("The die shows the %v. Which piece should %s turn over?", face, d.digger()), pictures(look.Die(face)), list(matches, "or"),
		}
	}
	if face == junior.None || !d.digging() {
		face = junior.Stegosaurus
	}
	answer := "It matches, so it leaves the board."
	if d.Rules.MatchAgain {
		answer += " " + d.digger() + " goes again."
	}
	return question{
		fmt.Sprintf("The die shows the %v, and %s turns over a %[1]v. What happens?", face, d.digger()),
		pictures(look.Die(face), look.Dinosaur(d.owner(), face)), answer,
	}
}

func (d dig) meteorite() question {
	answer := fmt.Sprintf("Every dinosaur that %s had removed comes back.", d.digger())
	if d.Rules.Meteorite == quest.Gentle {
		answer = "It costs only the turn."
	}
	return question{fmt.Sprintf("What happens if %s picks the meteorite?", d.digger()), pictures(look.VolcanoEgg(junior.Meteorite)), answer}
}

func (d dig) rock() question {
	return question{
		"Can a rock ever leave the board? Why?", pictures(look.Dinosaur(d.owner(), junior.Rock)), "No: the die has no rock on it.",
	}
}
