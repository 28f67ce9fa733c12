package uitest

func settingsScenes() []Scene {
	return []Scene{
		{"settings", script("settings")},
		{"settings-in-a-game", script("quest, play, settings")},
	}
}
