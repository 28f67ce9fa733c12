package cli

import (
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/skip2/go-qrcode"
	"github.com/spf13/cobra"

	"dinotable/app/internal/edition"
	"dinotable/app/internal/remote"
	"dinotable/app/internal/store"
	"dinotable/app/internal/windowless"
)

// listenFlag holds --listen.
type listenFlag string

func (l *listenFlag) addTo(command *cobra.Command) {
	command.Flags().StringVar((*string)(l), "listen", "", "where phones find the table, as `ADDRESS` or ADDRESS:PORT (default: this computer on the home network)")
}

func (l listenFlag) place() (place remote.Place, err error) {
	err = parseFlag("--listen:", string(l), &place)
	return place, err
}

func serveCommand(editions edition.List) *cobra.Command {
	var listen listenFlag
	var asJSON bool
	command := &cobra.Command{
		Use:   "serve FILE",
		Short: "Host a game for phones, with no window",
		Long: "Host a game for phones on the home network, with no window, until it is interrupted.\n\n" +
			"Each person's seat gets a link and a code, which work once. Every move is saved among the saved games.\n" +
			"The traffic is not encrypted: use a network that you trust.",
		Example: "  dinotable serve game.toml --listen 127.0.0.1:0 --json",
		Args:    oneArg("file"),
		RunE: func(command *cobra.Command, args []string) error {
			place, err := listen.place()
			if err != nil {
				return err
			}
			files, err := store.ForUser()
			if err != nil {
				return fmt.Errorf("there is nowhere to save games: %w", err)
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			listening := false
			err = windowless.Table{
				Editions: editions, Store: files, Path: args[0], Place: place,
				Notice: func(notice string) { command.PrintErrln("dinotable:", notice) },
				Offered: func(url string, free []windowless.Seat) error {
					if listening {
						command.PrintErr(replacedCodes(free))
						return nil
					}
					listening = true
					return write(command.OutOrStdout(), newWelcome(url, free), asJSON)
				},
			}.Serve(ctx)
			if saves := files.Entries(); err == nil && len(saves) > 0 {
				command.PrintErrf("The game is saved. To go on, choose it in the window, or serve this file:\n%s\n", saves[0].Path)
			}
			return err
		},
	}
	listen.addTo(command)
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object once it listens")
	return command
}

// welcome is what serve prints once it listens.
type welcome struct {
	URL   string            `json:"url"`
	Links map[string]string `json:"seats"`

	seats []windowless.Seat
}

func newWelcome(url string, seats []windowless.Seat) welcome {
	w := welcome{URL: url, Links: map[string]string{}, seats: seats}
	for _, seat := range seats {
		w.Links[seat.Name] = seat.Link
	}
	return w
}

func (w welcome) String() string {
	var text strings.Builder
	for _, seat := range w.seats {
		fmt.Fprintf(&text, "%s: %s\n", seat.Name, seat.Link)
		if code, err := qrcode.New(seat.Link, qrcode.Low); err == nil {
			text.WriteString(code.ToSmallString(false) + "\n")
		}
	}
	fmt.Fprintf(&text, "Scan your seat's picture, or open %s and type its code:\n%sPress Ctrl+C to stop.\n", w.URL, codesOf(w.seats))
	return text.String()
}

func replacedCodes(seats []windowless.Seat) string {
	return "Too many wrong codes were typed. The links still work, and the new codes are:\n" + codesOf(seats)
}

func codesOf(seats []windowless.Seat) string {
	var text strings.Builder
	for _, seat := range seats {
		fmt.Fprintf(&text, "  %s: %s\n", seat.Name, seat.Code)
	}
	return text.String()
}
