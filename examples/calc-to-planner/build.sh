#!/bin/sh
# Exports the recorded capture, with its unedited draft, as a bundle in the folder given.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
node "$here/../../bin/run.js" export "$here/capture" "$1" --task-name plastering-days \
  --prompt 'Look up in quotes.ods how many days the plastering takes. In Planner, make that the work of "Plaster walls", and save.'
