package bot

import (
	"dinotable/game/bot/internal/classicbot"
	"dinotable/game/bot/internal/magajajabot"
	"dinotable/game/bot/internal/questbot"
	"dinotable/game/bot/internal/triumphbot"
	"dinotable/internal/roster"
)

func init() {
	roster.Players.Add(roster.NewPlayer(questbot.Choose, questbot.Hint))
	roster.Players.Add(roster.NewPlayer(triumphbot.Choose, triumphbot.Hint))
	roster.Players.Add(roster.NewPlayer(magajajabot.Choose, magajajabot.Hint))
	roster.Players.Add(roster.NewPlayer(classicbot.Choose, classicbot.Hint))
}
