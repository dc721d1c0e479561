#!/bin/sh
# build.sh FOLDER: exports each task here, then collects them for every runner. rea must be built.
set -eu
here=$(dirname "$0")
out=${1:?Name a new folder to write.}
rea() { node "$here/../../bin/run.js" "$@"; }

for file in "$here"/*/task.json; do
  task=$(dirname "$file")
  name=$(basename "$task")
  # A request that the agent should question or decline has no edit.
  [ -d "$task/end" ] && end=$task/end || end=$task/seed
  rea import "$out/captures/$name" --seed "$task/seed" --end "$end" --app mousepad >/dev/null
  rea export "$out/captures/$name" "$out/bundles/$name" --task "$file"
done
for target in agent-env cua-bench harbor osworld; do
  rea collect "$out/$target" "$out"/bundles/* --target "$target"
done
