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
