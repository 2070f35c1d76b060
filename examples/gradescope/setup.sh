#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Make the zip to upload in loopquiz's source folder:
#
#   GOOS=linux GOARCH=amd64 CGO_ENABLED=0 go build -o dist/loopquiz ./cmd/loopquiz
#   zip -j autograder.zip dist/loopquiz examples/gradescope/* week1/assignment.yaml
#
# The roster needs an email column with the addresses that Gradescope knows.
# Students can submit again, so they are shown no line of any output unless the assignment names a level of feedback.
set -euo pipefail
cd "$(dirname "$0")"
chmod +x loopquiz
./loopquiz --version
