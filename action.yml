name: loopquiz
description: Grade event loop sheets, with annotations on the answers and a job summary.

inputs:
  assignment:
    description: The assignment.yaml. Leave it out to check only that the sheet can be read.
    default: ""
  submissions:
    description: A sheet, a folder, a zip or a form's export.
    default: .
  student:
    description: The id, login or email address of the one student whose work this is.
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
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache-dependency-path: ${{ github.action_path }}/go.sum

    - name: Build loopquiz from this action's own source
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
