#!/bin/sh
# The main job, on a spreadsheet that LibreOffice saved. rea must be built; `npm run demo` sees to that.
set -eu
cd "$(dirname "$0")"
project=$PWD/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R . "$work"
cd "$work"
prompt='In prices.ods, change the price of a croissant to 1.85 and save.'

# Shows a command, runs it, and stops unless it exits with the status given first.
step() {
  expected=$1
  shift
  printf '\n$ rea'
  for word; do case $word in *' '*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac; done
  echo
  status=0
  node "$project/bin/run.js" "$@" || status=$?
  [ "$status" = "$expected" ] && return
  echo "The demo expected the exit status $expected, but it was $status." >&2
  exit 3
}

step 0 import capture --seed seed --end end --app libreoffice
step 0 describe capture --prompt "$prompt"
step 0 export capture bundle --prompt "$prompt" --task-name croissant-price
step 0 verify bundle right-slip-mended
step 1 verify bundle wrong-row
step 1 verify bundle wrong-damage
printf '\nThe right attempt passed and the wrong ones failed. The saved files are in examples/price-list.\n'
