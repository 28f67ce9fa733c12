GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
APIDIFF := golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
BINARY := bin/dinotable$(shell go env GOEXE)

export CGO_ENABLED := 1

.PHONY: run build package install uninstall test lint lint-page api soak fuzz playthrough bench arena train gallery film

run: build ## Open the window
	@sh .ci/packages --if-allowed voice
	$(BINARY)

# The tag has Fyne speak to the screen readers of Windows and macOS. It changes nothing elsewhere.
build: ## Write bin/dinotable
	@sh .ci/packages build
	go build -tags accessibility -o $(BINARY) .

package: ## Write this system's packages into dist/, or some of PACKAGES="tarball deb windows mac"
	@sh .ci/packages build $(filter deb windows,$(or $(PACKAGES),deb windows))
	go run ./app/internal/dev/pack $(PACKAGES)

install: ## Install the program and its menu entry under DESTDIR and PREFIX (~/.local, or /usr/local for root)
	@sh .ci/packages build
	go run ./app/internal/dev/pack folder
	DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" sh dist/folder/install.sh

uninstall: ## Undo make install, and keep the saved games
	DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" sh app/internal/dev/pack/templates/install.sh --remove

# The screens' tests take longest and use one core, so they start first.
SCREENS := ./app/internal/ui

test: ## Run the tests, among them short games in a real window and a real browser
	@sh .ci/packages build window browser
	go test -timeout 20m $(SCREENS) ./...

# ./... passes over testdata, where the worked example of an edition lies.
CODE := ./... ./app/internal/games/testdata/pebbles/...
# The linters see imports and names. This also finds a game in a comment or a string.
GAMES := \<[Qq]uest\>|Quest[A-Zs]|[Tt]riumph|[Mm]agajaja|[Cc]lassic|[Jj]unior|Stratego|[Ee]lectronic|Legends

lint: lint-page ## Run go vet and golangci-lint, and check that the app's shared code names no game
	@sh .ci/packages build
	go vet $(CODE)
	GOOS=linux CGO_ENABLED=0 go vet .
	go run $(GOLANGCI_LINT) run $(CODE)
	@grep -rnE '$(GAMES)' main.go app --include='*.go' --exclude='*_test.go' --exclude=agent.go --exclude-dir=games --exclude-dir=dev; \
	test $$? = 1 || { echo 'Only the packages under games and dev may name a game.' >&2; exit 1; }

PAGE_TOOLS := .ci/page/node_modules/.bin

lint-page: ## Lint and type-check the script of the phones' page. Only this needs Node.
	@sh .ci/packages page
	cd .ci/page && npm ci --ignore-scripts --no-audit --no-fund
	$(PAGE_TOOLS)/eslint --max-warnings 0 --config .ci/page/eslint.config.js app/internal/remote/page
	$(PAGE_TOOLS)/tsc --project .ci/page

# The baseline is apidiff's export of release 1, less its internal packages, and is never regenerated.
# With none to compare, -allow-internal only saves a line of notice for each.
# apidiff exits with 0 whatever it finds, so any finding on its output is the failure.
api: ## Check that every name that release 1 exported still works
	@sh .ci/packages build
	@broken=$$(go run $(APIDIFF) -m -incompatible -allow-internal .ci/release1.api dinotable) || exit 1; \
	if [ -n "$$broken" ]; then printf 'These changes break programs written for release 1:\n%s\n' "$$broken" >&2; exit 1; fi

soak: ## Play 10,000 seeded games of each kind, mash 10,000 inputs into each, and kill a saving process 200 times
	DINOTABLE_SOAK=1 go test -timeout 30m -run 'Soak|Kill' $(SCREENS) ./game/... ./app/internal/preset ./app/internal/store

fuzz: ## Fuzz the parser of what a phone sends, for a minute
	go test -run '^$$' -fuzz FuzzParse -fuzztime 1m ./app/internal/remote

playthrough: ## Click a whole game of each kind through the real window, tap one through a browser, and try every press at every hand-over
	@sh .ci/packages build window browser
	DINOTABLE_PLAYTHROUGH=1 go test -count 1 -timeout 150m -v ./app
	DINOTABLE_PLAYTHROUGH=1 go test -count 1 -timeout 20m -run HandOver ./app/internal/ui

bench: ## Measure the window against a bare Fyne window, a phone against the window, long games, the searches, the review, Home, and painting
	@sh .ci/packages build window browser
	go run ./app/internal/dev/bench
	go test -run '^$$' -bench . ./game/record ./game/match ./game/bot/... ./game/internal/neural ./game/magajaja ./app/internal/hindsight ./app/internal/ui ./assets

arena: ## Play classic between two players, as in ARENA='-a "-level hard -time 10ms" -b "-level 9"'
	go run ./game/bot/internal/dev/cmd/arena $(ARENA)

WEIGHTS := bin/weights

train: ## Train classic's weights in WEIGHTS, or go on from there, with any flags in TRAIN; then put them in the tree
	go run ./game/bot/internal/dev/cmd/train -folder $(WEIGHTS) $(TRAIN)
	cp $(addprefix $(WEIGHTS)/,habits.bin merits.bin) game/internal/habit
	cp $(addprefix $(WEIGHTS)/,conduct.bin worth.bin policy.bin) game/bot/internal/classicbot/mind

gallery: ## Render the art, and every screen and film strip at four sizes, into gallery/
	@sh .ci/packages build
	go run ./app/internal/dev/gallery -width 1024 -height 768
	go run ./app/internal/dev/gallery -width 1366 -height 768
	go run ./app/internal/dev/gallery -width 1920 -height 1080
	go run ./app/internal/dev/gallery -width 390 -height 844

film: ## Render the README's GIF
	@sh .ci/packages build
	go run ./app/internal/dev/gallery -film docs/film.gif -width 608 -height 342
