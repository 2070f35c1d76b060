version: 2
project_name: loopquiz

before:
  hooks:
    - bash .ci/extras

builds:
  - id: linux
    main: ./cmd/loopquiz
    env: &static [CGO_ENABLED=0]
    ldflags: &stamped ["-s -w -X main.version={{ .Version }}"]
    goos: [linux]
    goarch: [amd64, arm64]
  - id: desktop
    main: ./cmd/loopquiz
    env: *static
    ldflags: *stamped
    goos: [darwin, windows]
    goarch: [amd64, arm64]
    skip: '{{ isEnvSet "ONLY_THIS_SYSTEM" }}'

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - CHANGELOG.md
      - docs/**/*
      - docs/*.md
      - src: extras/man/*
        dst: man
      - src: extras/completions/*
        dst: completions

nfpms:
  - formats: [deb]
    maintainer: The loopquiz authors
    description: Learn and grade the JavaScript event loop
    license: MIT
    section: education
    contents:
      - { src: extras/man/*.1, dst: /usr/share/man/man1/ }
      - { src: extras/completions/loopquiz.bash, dst: /usr/share/bash-completion/completions/loopquiz }
      - { src: extras/completions/loopquiz.zsh, dst: /usr/share/zsh/vendor-completions/_loopquiz }
      - { src: extras/completions/loopquiz.fish, dst: /usr/share/fish/vendor_completions.d/loopquiz.fish }
      - { src: LICENSE, dst: /usr/share/doc/loopquiz/copyright }

checksum:
  name_template: checksums.txt

# CHANGELOG.md is written for users; commit subjects are not.
changelog:
  disable: true
