# Feedback on every push. Save this as .github/workflows/feedback.yml in each student's repository, beside answers.md.
# It needs two variables, each as OWNER/NAME:
#   LOOPQUIZ_REPOSITORY   your copy of loopquiz's source, which the action builds
#   COURSE_REPOSITORY     the repository that holds week1/assignment.yaml
# The repository's name must end with a dash and the student's login, as GitHub Classroom's do, or the student must own it.
# A student can edit this file and read whatever it checks out. So give the roster only GitHub logins, keep the record
# of marks and any hidden scenarios out of the course repository, and take the mark of record from your own run.
# Each push shows the scores, and how code fails, but no line of any output.
name: Feedback

on: [push]

permissions:
  contents: read

jobs:
  feedback:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5

      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.LOOPQUIZ_REPOSITORY }}
          token: ${{ secrets.COURSE_TOKEN || github.token }} # a read-only token, if the two are private
          path: .loopquiz

      - uses: actions/checkout@v5
        with:
          repository: ${{ vars.COURSE_REPOSITORY }}
          token: ${{ secrets.COURSE_TOKEN || github.token }}
          path: .course

      # Without `assignment`, this checks only that the sheet can be read, and needs no course repository.
      - uses: ./.loopquiz
        with:
          assignment: .course/week1/assignment.yaml
          student: ${{ github.repository }} # not github.actor, who is whoever pushed
