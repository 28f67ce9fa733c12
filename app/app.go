package app

import (
	"dinotable/app/internal/cli"
	"os"
)

func Run(a []string) int { return cli.Program{Stdout: os.Stdout, Stderr: os.Stderr}.Run(a) }
