name: Set up
description: Installs the latest patch of Go, and restores the caches of one job.

inputs:
  job:
    description: The name of the caches. Jobs build with different flags, so each keeps its own.
    required: true
  tools:
    description: Whether the job installs programs with micromamba.
    default: "false"

runs:
  using: composite
  steps:
    - id: go
      uses: actions/setup-go@v6
      with:
        go-version: 1.26.x
        check-latest: true
        cache: false
    - id: folders
      shell: bash
      run: |
        echo "build=$(go env GOCACHE)" >>"$GITHUB_OUTPUT"
        echo "modules=$(go env GOMODCACHE)" >>"$GITHUB_OUTPUT"
    - uses: actions/cache@v4
      with:
        path: |
          ${{ steps.folders.outputs.build }}
          ${{ steps.folders.outputs.modules }}
          ~/.cache/golangci-lint
        key: go-${{ inputs.job }}-${{ runner.os }}-${{ steps.go.outputs.go-version }}-${{ hashFiles('go.sum') }}
    - if: inputs.tools == 'true'
      uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - if: inputs.tools == 'true'
      uses: actions/cache@v4
      with:
        path: ~/.cache/loopquiz-tools
        key: tools-${{ inputs.job }}-${{ runner.os }}-${{ hashFiles('.ci/*') }}
