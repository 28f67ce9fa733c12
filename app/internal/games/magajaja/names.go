package magajaja

import (
	"dinotable/app/internal/words"
	"dinotable/game/magajaja"
)

// nameSpace is what a space is called aloud: an egg first, and then what it lies on.
func (s scene) nameSpace(space magajaja.Space) string {
	index, taken := s.view.EggAt(space)
	land, token := s.view.TokenAt(space)
	switch icon := s.view.Island.Sites()[space].Icon; {
	case taken && token:
		return s.nameEgg(s.view.Eggs[index]) + " " + s.nameToken(land)
	case taken:
		return s.nameEgg(s.view.Eggs[index])
	case token:
		return s.nameToken(land)
	case icon != "":
		return s.Say("magajaja.says.icon", landArg(icon))
	}
	return s.Say("magajaja.says.nest")
}

// nameEgg gives a colour only where the house rules show it to everybody.
func (s scene) nameEgg(egg magajaja.Egg) string {
	if egg.Worn == "" {
		return s.Say("magajaja.says.egg")
	}
	return s.Say("magajaja.says.worn_egg", colourArg(egg.Worn))
}

func (s scene) nameToken(land magajaja.Homeland) string {
	return s.Say("magajaja.says.token", landArg(land)) + " " + s.sayTask(land)
}

// sayTask says what a homeland's top card needs.
func (s scene) sayTask(land magajaja.Homeland) string {
	deck := s.view.Tasks.Of(land)
	if deck.Left == 0 {
		return s.Say("magajaja.glow.no_task")
	}
	return s.Say("magajaja.glow.miss", words.Thing("First", colourNoun(deck.Top[0])), words.Thing("Second", colourNoun(deck.Top[1])))
}

var cardNames = map[magajaja.Card]words.Key{
	magajaja.Velociraptor: "magajaja.says.velociraptor", magajaja.Eoraptor: "magajaja.says.eoraptor",
	magajaja.Mosasaurus: "magajaja.says.mosasaurus", magajaja.Pterodactyl: "magajaja.says.pterodactyl",
}

// nameCard keeps a hidden hand from the room.
func (s scene) nameCard(card magajaja.Card) string {
	if s.view.Rules.Hands == magajaja.HandsHidden && !s.Alone {
		return s.Say("magajaja.says.card")
	}
	return s.Say(cardNames[card], words.Thing("Card", cardNoun(card)))
}
