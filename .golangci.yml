version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        # A Screen keeps its first error for Err, which the game's tests check after every draw.
        - (*github.com/zxnim/zxnim/screen.Screen).Border
        - (*github.com/zxnim/zxnim/screen.Screen).Bright
        - (*github.com/zxnim/zxnim/screen.Screen).Circle
        - (*github.com/zxnim/zxnim/screen.Screen).Arc
        - (*github.com/zxnim/zxnim/screen.Screen).Draw
        - (*github.com/zxnim/zxnim/screen.Screen).Ink
        - (*github.com/zxnim/zxnim/screen.Screen).Paper
        - (*github.com/zxnim/zxnim/screen.Screen).Plot
        - (*github.com/zxnim/zxnim/screen.Screen).Print
        - (*github.com/zxnim/zxnim/screen.Screen).PrintLower
        - (*github.com/zxnim/zxnim/screen.Screen).SetUDG
    modernize:
      disable: [stringsbuilder] # the loops here build a line or two
  exclusions:
    rules:
      # Only what was read, or is being thrown away, is closed or removed in a defer.
      - linters: [errcheck]
        source: 'defer .*(\.Close\(\)|os\.RemoveAll)'
      # These read like BASIC listings, with At and Ink unqualified.
      - path: docs/example/|internal/nim/original/
        text: should not use dot imports

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
