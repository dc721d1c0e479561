#!/bin/sh
# bundles.sh FOLDER: exports the tasks that the runners are given, into FOLDER/bundles.
set -eu
cd "$(dirname "$0")/../.."
out=$1
rea() { node bin/run.js "$@"; }

for file in examples/task-set/*/task.json; do
  task=$(dirname "$file")
  name=$(basename "$task")
  [ -d "$task/end" ] && end=$task/end || end=$task/seed
  rea import "$out/captures/$name" --seed "$task/seed" --end "$end" --app mousepad
  rea export "$out/captures/$name" "$out/bundles/$name" --task "$file"
done

case=apps-profiles/gnumeric/cases/gnumeric-change-price
rea import "$out/captures/price" --seed $case/seed --end $case/end --app gnumeric
rea export "$out/captures/price" "$out/bundles/price" --task-name price --prompt 'Set the price of ground almonds to 12.85.'

sh examples/calc-to-planner/build.sh "$out/bundles/calc-to-planner"

# home NAME FOLDER MODE SETTING: a state that has an empty folder, a mode and dconf keys.
home() {
  mkdir -p "$out/$1/Documents/$2" "$out/$1/.config/dconf" "$out/$1.d"
  echo 'cp -r Documents Backup' >"$out/$1/Documents/backup.sh"
  chmod "$3" "$out/$1/Documents/backup.sh"
  printf '[org/xfce/mousepad/preferences/view]\ntab-width=uint32 3\n%s\n' "$4" >"$out/$1.d/keys"
  dconf compile "$out/$1/.config/dconf/user" "$out/$1.d"
}
home untidy Inbox 600 ''
home tidy Archive 700 word-wrap=true
rea import "$out/captures/tidy-up" --seed "$out/untidy" --end "$out/tidy" --app mousepad --document Documents/backup.sh
rea export "$out/captures/tidy-up" "$out/bundles/tidy-up" --task test/runners/tidy-up.json
