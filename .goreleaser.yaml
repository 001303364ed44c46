# Run this with .ci/release, which pins GoReleaser.
version: 2
project_name: zxnim

before:
  hooks:
    - rm -rf internal/web/site/site
    - go run ./cmd/zxnim web -o internal/web/site/site
    - .ci/licences .tools/third-party-licences.txt

builds:
  - &program
    id: zxnim
    binary: zxnim
    main: ./cmd/zxnim
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    tags: [release]
    flags: [-trimpath]
    ldflags: ["-s -w -X {{.ModulePath}}/cmd/internal/cli.releaseVersion=v{{.Version}}"]
  - <<: *program
    id: zxshot
    binary: zxshot
    main: ./cmd/zxshot

archives:
  - id: programs
    name_template: "zxnim_{{.Version}}_{{.Os}}_{{.Arch}}"
    wrap_in_directory: true
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs/*.md
      - docs/*.bas
      - docs/tower/*.bas
      - docs/pictures/*.png
      - docs/pictures/*.gif
      - &licences { src: .tools/third-party-licences.txt, strip_parent: true }
  - id: web
    meta: true
    name_template: "zxnim_{{.Version}}_web"
    wrap_in_directory: true
    files:
      - { src: internal/web/site/site/*, strip_parent: true }
      - LICENSE
      - *licences

checksum:
  name_template: checksums.txt

snapshot:
  version_template: '{{envOrDefault "ZXNIM_VERSION" "0.0.0-unknown"}}'

changelog:
  disable: true
release:
  disable: true
