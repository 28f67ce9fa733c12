package quest

import (
	"slices"

	"dinotable/app/internal/games/faceoff"
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/guide"
	"dinotable/app/internal/sheet"
	"dinotable/app/internal/words"
	"dinotable/assets"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
	"dinotable/widgets"
)

func (room) Mascots() (left, right assets.Picture) { return "stegosaurus", "egg-stolen" }

func (room) Kit(setup game.Setup, _ sheet.Options) sheet.Kit {
	rules := setupOf(setup).Rules
	return common.Kit(rules.Pieces, rules.First)
}

// Chart is nil: nobody fights.
func (room) Chart() func(*sheet.Page, game.Setup) { return nil }

func (room) DrawPosition(p *sheet.Page, s sheet.Subject) []widgets.Rect {
	return common.DrawPosition(p, s, viewOf(s.View).Table)
}

func (room) Questions(s sheet.Subject) []sheet.Question {
	d := dig{viewOf(s.View), s}
	return []sheet.Question{d.whichEggs(), d.inReach(), d.opensUp(), d.match(), common.EmptyNest(s), d.meteorite(), d.board().Headcount(), d.rock()}
}

// dig is the position that a worksheet asks about.
type dig struct {
	quest.View
	sheet.Subject
}

func (d dig) board() faceoff.Board { return common.PrintedBoard(d.Subject, d.Board) }

// digger is who turns pieces over next, and owner whose pieces those are.
func (d dig) digger() words.Arg { return d.Side("Side", d.Focus()) }
func (d dig) owner() game.Seat  { return d.Focus().Opponent() }

func (d dig) digging() bool {
	return !d.Over() && (d.Phase == quest.Rolling || d.Phase == quest.Turning)
}

func (d dig) whichEggs() sheet.Question {
	if d.Over() || d.Phase != quest.Picking {
		return sheet.Question{}
	}
	var numbers []int
	for _, volcano := range d.Eggs[d.owner()].Remaining() {
		numbers = append(numbers, int(volcano)+1)
	}
	return sheet.Question{
		Ask:     d.Say("sheet.dig.which_eggs", d.digger()),
		Picture: guide.Strip{common.ClosedEgg},
		Answer:  d.Say("sheet.dig.those_eggs", words.Text("Numbers", sheet.OneOf(d.Language, numbers))),
	}
}

func (d dig) inReach() sheet.Question {
	if !d.digging() {
		return sheet.Question{}
	}
	return sheet.Question{
		Ask:     d.Say("sheet.dig.in_reach", d.digger()),
		Picture: guide.Strip{common.Dinosaur(d.owner(), junior.Unknown)}, Answer: sheet.AllOf(d.Language, d.Exposed),
	}
}

// opensUp asks about the piece that shields the most others.
func (d dig) opensUp() sheet.Question {
	var best sheet.Question
	most := 0
	for _, gone := range d.Exposed {
		gap := func(at game.Square) bool { return at == gone || d.Board.At(at).Empty() }
		opened := slices.DeleteFunc(d.board().SquaresOf(d.owner()), func(at game.Square) bool {
			return slices.Contains(d.Exposed, at) || !d.Rules.Exposed.Reaches(d.owner(), at, gap)
		})
		if species := d.Board.At(gone).Species; d.digging() && species != junior.Rock && len(opened) > most {
			most = len(opened)
			best = sheet.Question{
				Ask:     d.Say("sheet.dig.opens_up", d.digger(), words.Text("Square", gone.String())),
				Picture: guide.Strip{common.Dinosaur(d.owner(), species)}, Answer: sheet.AllOf(d.Language, opened),
			}
		}
	}
	return best
}

// match asks where a roll would find its dinosaur, if the viewer knows of one in reach.
func (d dig) match() sheet.Question {
	face := d.Die
	for _, at := range d.Exposed {
		if species := d.Board.At(at).Species; face == junior.None && species < junior.Rock {
			face = species
		}
	}
	matches := slices.DeleteFunc(slices.Clone(d.Exposed), func(at game.Square) bool { return d.Board.At(at).Species != face })
	if d.digging() && len(matches) > 0 {
		return sheet.Question{
			Ask:     d.Say("sheet.dig.which_piece", words.Thing("Piece", common.SpeciesNoun(face)), d.digger()),
			Picture: guide.Strip{common.Die(face)}, Answer: sheet.OneOf(d.Language, matches),
		}
	}
	if face == junior.None || !d.digging() {
		face = junior.Stegosaurus
	}
	answer := d.Say("sheet.dig.matches")
	if d.Rules.MatchAgain {
		answer = d.Say("sheet.dig.matches_again", d.digger())
	}
	return sheet.Question{
		Ask:     d.Say("sheet.dig.what_happens", words.Thing("Piece", common.SpeciesNoun(face)), d.digger()),
		Picture: guide.Strip{common.Die(face), common.Dinosaur(d.owner(), face)}, Answer: answer,
	}
}

func (d dig) meteorite() sheet.Question {
	answer := d.Say(words.Key("sheet.dig.after_meteorite."+d.Rules.Meteorite), d.digger())
	return sheet.Question{Ask: d.Say("sheet.dig.meteorite", d.digger()), Picture: guide.Strip{common.VolcanoEgg(junior.Meteorite)}, Answer: answer}
}

func (d dig) rock() sheet.Question {
	return sheet.Question{
		Ask: d.Say("sheet.dig.rock"), Picture: guide.Strip{common.Dinosaur(d.owner(), junior.Rock)}, Answer: d.Say("sheet.dig.rock_stays"),
	}
}
