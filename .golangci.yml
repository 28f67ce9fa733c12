version: "2"

linters:
  enable:
    - depguard
    - errorlint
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
        tables-see-only-views:
          files: ["**/app/internal/games/**"]
          deny:
            - { pkg: dinotable/game/match, desc: a table is handed a view and never the match }
  exclusions:
    rules:
      - { path: '_test\.go|game/internal/', linters: [forcetypeassert] }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
