name: Real runtimes

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  long-round:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          job: real
          tools: "true"
      - run: bash .ci/real -v
        env:
          LOOPQUIZ_PROGRAMS: 5000
          LOOPQUIZ_SEED: ${{ github.run_number }}
