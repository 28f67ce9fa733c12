package uitest

func settingsScenes() []Scene {
	return []Scene{
		{"settings", script("settings")},
		{"settings-screen", script("settings, settings tab screen")},
		{"settings-playing", script("settings, settings tab playing")},
		{"settings-in-a-game", script("quest, play, settings, Child lock Off")},
	}
}
