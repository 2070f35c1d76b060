# The mark of record. Save this as .github/workflows/grade.yml in your own private repository, which holds
#   week1/assignment.yaml   written by loopquiz assign
#   week1/submissions/      a folder or a zip for each student, or the LMS's download
# Each run grades all of them again. If you commit week1/assignment.marks.jsonl, its marks and adjustments count too.
# The action builds loopquiz from source: push a copy of that to your organisation,
# and name it in the variable LOOPQUIZ_REPOSITORY, as OWNER/NAME.
name: Grade the class

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5

      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.LOOPQUIZ_REPOSITORY }}
          token: ${{ secrets.COURSE_TOKEN || github.token }} # a read-only token, if the copy is private
          path: .loopquiz

      - uses: ./.loopquiz
        with:
          assignment: week1/assignment.yaml
          submissions: week1/submissions
          arguments: |
            --gradebook=marks/gradebook.csv
            --html=marks/report.html
            --results=marks/results.json
            --feedback-dir=marks/feedback

      - uses: actions/upload-artifact@v4
        with:
          name: marks
          path: marks
