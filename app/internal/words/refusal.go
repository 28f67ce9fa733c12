package words

import "dinotable/game"

// Refusal words a refusal by its rule and variant. It tells as much as the
// refusal's English message, so it is for the caller to keep a secret one back.
func (l Language) Refusal(refusal *game.Refusal) string {
	key := Key("refusal." + refusal.Rule)
	if refusal.Variant != "" {
		key += Key("_" + refusal.Variant)
	}
	if text, found := l.find(key, []Arg{Count(refusal.Limit)}); found {
		return text
	}
	return refusal.Message
}
