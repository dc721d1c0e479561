#!/bin/sh
# Records the task again in the real applications, and writes the capture to the folder given.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
node "$here/../../bin/run.js" capture --app libreoffice --app planner --from "$here/seed" --output "$1" --virtual-display \
  --argument Documents/quotes.ods --argument Documents/kitchen.planner --driver '
  set -e
  focused() { until xdotool getwindowfocus getwindowname 2>/dev/null | grep -qF -- "$1"; do sleep 0.1; done; }
  raise() { xdotool search --onlyvisible --name "$1" windowactivate --sync; focused "$1"; }

  raise "LibreOffice Calc"
  xdotool key ctrl+Home Down Down Down Right Right

  raise " - Planner"
  xdotool mousemove --window "$(xdotool getactivewindow)" 230 140 click 1
  xdotool key Home Down Down Down Down Down Down Down Down ctrl+shift+e
  focused "Edit task properties"
  xdotool key alt+w ctrl+a type 6d
  xdotool key Tab Escape
  focused " - Planner"
  xdotool key ctrl+s'
