name: loopquiz
description: Grade event loop sheets and code, with annotations on the answers and a job summary.

inputs:
  assignment:
    description: The assignment.yaml. Leave it out to check only that the sheet can be read.
    default: ""
  submissions:
    description: A sheet, a folder, a zip or a form's export.
    default: .
  student:
    description: The id, login or email address of the one student whose work this is, or their repository as OWNER/NAME.
    default: ""
  min-score:
    description: Fail if a mark is under this many points, or under a share such as 60%.
    default: ""
  arguments:
    description: More flags for loopquiz grade, one on each line, as in --gradebook=marks.csv.
    default: ""

outputs:
  status:
    description: One student's status.
    value: ${{ steps.grade.outputs.status }}
  score:
    description: One student's score.
    value: ${{ steps.grade.outputs.score }}
  max:
    description: The highest possible score.
    value: ${{ steps.grade.outputs.max }}
  graded:
    description: How many students were graded.
    value: ${{ steps.grade.outputs.graded }}

runs:
  using: composite
  steps:
    # setup-go's own cache cannot be keyed on an action's files: it refuses the /./ in a local action's path,
    # and sees nothing outside the workspace. So the built program is cached, under a hash of its source.
    - name: Hash this action's own source
      id: source
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        hash=$(find . -name .git -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
        echo "hash=${hash%% *}" >> "$GITHUB_OUTPUT"

    - uses: actions/cache@v4
      id: cache
      with:
        path: ${{ runner.temp }}/loopquiz
        key: loopquiz-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - uses: actions/setup-go@v6
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        go-version: 1.26.x
        check-latest: true
        cache: false

    - name: Build loopquiz
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$RUNNER_TEMP/loopquiz/" ./cmd/loopquiz

    - name: Grade
      id: grade
      shell: bash
      # Inputs reach the shell only as variables, so none of them is run.
      env:
        ASSIGNMENT: ${{ inputs.assignment }}
        SUBMISSIONS: ${{ inputs.submissions }}
        STUDENT: ${{ inputs.student }}
        MIN_SCORE: ${{ inputs.min-score }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        command=("$RUNNER_TEMP/loopquiz/loopquiz" grade "--student=$STUDENT")
        if [ -n "$MIN_SCORE" ]; then command+=("--min-score=$MIN_SCORE"); fi
        while read -r argument; do
          if [ -n "$argument" ]; then command+=("$argument"); fi
        done <<< "$ARGUMENTS"
        if [ -n "$ASSIGNMENT" ]; then
          "${command[@]}" -- "$ASSIGNMENT" "$SUBMISSIONS"
        else
          "${command[@]}" --format-only -- "$SUBMISSIONS"
        fi
