# Save this as .gitlab-ci.yml in your own private project, which holds
#   loopquiz/               loopquiz's source, as a copy or a submodule; the job builds it
#   week1/assignment.yaml   written by loopquiz assign
#   week1/submissions/      a folder or a zip for each student, or the LMS's download
grade:
  image: golang:1.26
  variables:
    GIT_SUBMODULE_STRATEGY: normal
    WEEK: week1
  script:
    - go build -C loopquiz -buildvcs=false -o "$CI_PROJECT_DIR/bin/" ./cmd/loopquiz
    - >-
      bin/loopquiz grade "$WEEK/assignment.yaml" "$WEEK/submissions"
      --junit marks/junit.xml --gradebook marks/gradebook.csv --html marks/report.html
      --results marks/results.json --feedback-dir marks/feedback
  artifacts:
    when: always
    access: developer
    paths: [marks]
    reports:
      junit: marks/junit.xml
