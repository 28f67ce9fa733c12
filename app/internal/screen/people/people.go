// Package people owns the screens about the family's players: choosing one, her own page, and their tally.
package people

import (
	"dinotable/app/internal/edition"
	"dinotable/app/internal/family"
	"dinotable/app/internal/household"
	"dinotable/app/internal/screen"
	"dinotable/app/internal/seating"
	"dinotable/game/record"
)

// Pages leads to those screens.
type Pages struct {
	*screen.Shell
	Household *household.Household
	Editions  edition.List
}

func (p Pages) nameOf(member *family.Player) string {
	return seating.NameOf(p.Settings.Words, member.Face, member.Name)
}

// AskName asks an adult to type a player's name.
func (p Pages) AskName(current record.Name, then func(record.Name)) {
	p.AsAdult(func() { screen.AskText(p.Shell, p.Say("ui.seat.name"), current, then) })
}

// Rename gives a member a name, or with an empty one has her go by her animal.
func (p Pages) Rename(member *family.Player, name record.Name) {
	p.change(member, func(member *family.Player) { member.Rename(name) })
}

func (p Pages) change(member *family.Player, change func(*family.Player)) {
	p.Household.Change(member, change)
	p.CheckKept()
}

// CheckKept says so if the disk refuses a player's file.
func (p Pages) CheckKept() {
	if err := p.Household.Flush(); err != nil {
		p.Dialogs.TellWhy("family.unsaved", err)
	}
}
