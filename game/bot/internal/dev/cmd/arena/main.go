// Command arena plays a match of classic between two players. See docs/opponents.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"

	"dinotable/game"
	"dinotable/game/bot/internal/dev/arena"
	"dinotable/game/classic"
	"dinotable/game/internal/ucc"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "arena:", err)
		os.Exit(1)
	}
}

func run() error {
	var (
		match   arena.Match
		terms   = arena.Terms{Rules: classic.DefaultRules()}
		army    = flag.String("army", "classic", "classic, barrage or duel")
		bare    = flag.Bool("ucc", false, "play by the UCC referee's rules, which allow any repetition")
		data    = flag.String("data", "../shared/data", "the folder that holds setups and gravon")
		journal = flag.String("journal", "", "the file that keeps the games, and from which the match resumes")
	)
	flag.StringVar(&terms.Players[0], "a", "", "the player whose score is told: "+playerForm)
	flag.StringVar(&terms.Players[1], "b", "", "its opponent")
	flag.TextVar(&terms.Seed, "seed", game.Seed(1), "decides every setup and choice")
	flag.IntVar(&match.Length, "games", 400, "the most games to play")
	flag.IntVar(&match.Tables, "tables", runtime.GOMAXPROCS(0), "games to play at once")
	flag.Func("test", "two scores, such as 0.5,0.55: stop once the games show which is nearer the truth", func(scores string) error {
		_, err := fmt.Sscanf(scores, "%f,%f", &match.Test.Low, &match.Test.High)
		if err != nil || match.Test.Low <= 0 || match.Test.High <= match.Test.Low || match.Test.High >= 1 {
			return errors.New("write two scores between 0 and 1, the lower first")
		}
		return nil
	})
	flag.Parse()

	if *bare {
		terms.Rules = ucc.Rules()
	}
	err := terms.Rules.Army.UnmarshalTOML(*army)
	for i := 0; i < len(match.Seated) && err == nil; i++ {
		match.Seated[i], err = parsePlayer(terms.Players[i], terms.Rules.Army, *data)
	}
	if err != nil {
		return err
	}
	if match.Journal, err = arena.OpenJournal(*journal, terms); err != nil {
		return err
	}
	match.Told = func(tally arena.Tally) {
		if tally.Games()%10 == 0 {
			fmt.Fprintln(os.Stderr, tally)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	tally, err := match.Run(ctx)
	if fmt.Println(tally); match.Test != (arena.Test{}) {
		fmt.Printf("%s, with a log-likelihood ratio of %.2f\n", match.Test.Verdict(tally), match.Test.Ratio(tally))
	}
	return err
}
