package desktop

// About names the program, as the [Details] of FyneApp.toml do.
type About struct {
	ID      string
	Name    string
	Version string
}
