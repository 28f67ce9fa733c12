version: "2"

linters:
  enable:
    - depguard
    - errorlint
    - forbidigo
    - forcetypeassert
    - gocritic
    - misspell
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard:
      rules:
        rules-know-no-window:
          files: ["**/game/**"]
          deny:
            - { pkg: fyne.io, desc: the rules must run without a window }
            - { pkg: dinotable/app, desc: imports run from app to game }
            - { pkg: dinotable/widgets, desc: the rules must run without a window }
            - { pkg: dinotable/theme, desc: the rules must run without a window }
        widgets-know-no-rules:
          files: ["**/widgets/**", "**/theme/**", "**/assets/**"]
          deny:
            - { pkg: dinotable/game, desc: widgets are handed what to draw }
            - { pkg: dinotable/app, desc: imports run from app to widgets }
        one-driver:
          files: ["$all", "!**/app/internal/desktop/**", "!**/app/internal/dev/bench/**"]
          deny:
            - { pkg: fyne.io/fyne/v2/app, desc: only package desktop needs cgo and a display }
        shared-code-knows-no-game:
          files: ["**/app/*.go", "**/app/**/*.go", "!$test", "!**/app/internal/games/**", "!**/app/internal/dev/**", "!**/app/internal/cli/agent.go"]
          list-mode: strict
          allow:
            - $gostd
            - fyne.io
            - github.com
            - golang.org
            - codeberg.org
            - dinotable/app/internal/
            - dinotable/assets
            - dinotable/game$
            - dinotable/game/bot$
            - dinotable/game/match$
            - dinotable/game/record$
            - dinotable/internal/
            - dinotable/theme
            - dinotable/widgets
          deny:
            - { pkg: dinotable/app/internal/games/, desc: shared code is handed editions }
            - { pkg: dinotable/internal/skirmish, desc: shared code is handed editions }
            - { pkg: dinotable/app/internal/dev/, desc: it is not shipped }
        host-needs-no-window:
          files: ["**/app/internal/host/**", "!$test"]
          list-mode: strict
          allow: [$gostd, dinotable/game]
        games-see-only-views:
          files: ["**/app/internal/games/**", "!$test"]
          deny:
            - { pkg: dinotable/game/match, desc: a table is handed a view and never the match }
            - { pkg: dinotable/app/internal/host, desc: a table is handed a view and never the host }
            - { pkg: dinotable/app/internal/screen, desc: imports run from the screens to the editions }
            - { pkg: dinotable/app/internal/games/testdata, desc: the example exists only in tests }
    forbidigo:
      analyze-types: true
      forbid:
        - { pattern: '^game\.(Seat\.Opponent|Quest|Triumph|Magajaja|Classic|Electronic|Four|Legends|Kinds)$', msg: "shared code knows no game, and seats any number" }
        - { pattern: '^time\.(Now|Since|Until)$', msg: the clock is handed in }
  exclusions:
    rules:
      # A game's package is handed only its own setups, views and events.
      - { path: '_test\.go|game/internal/|app/internal/games/', linters: [forcetypeassert] }
      - { path: '_test\.go|^app/internal/(games|dev)/|^game/(agent|classic|deal|electronic|junior|legends|magajaja|quest|triumph|bot/internal)/|^internal/skirmish/duel\.go', text: knows no game }
      - { path: '^game/(game|four/setup|record/gravon|record/ucc)\.go', text: knows no game }
      # These are the real clocks: of the window, the store, the sound device and a search.
      - { path: '_test\.go|^app/internal/(desktop|windowless|wallclock|dev|sound|voice)/|^app/internal/store/store\.go|^game/bot/', text: the clock is handed in }
      - { path: 'games/testdata/', text: the example exists only in tests }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
