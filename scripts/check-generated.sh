#!/bin/sh
# Fails when a committed, generated file is not what its source gives today.
set -eu
cd "$(dirname "$0")/.."
sums() { find oclif.manifest.json schemas docs -type f -exec sha256sum {} + | sort -k 2; }
before="$(sums)"
npm run --silent generate
if [ "$before" != "$(sums)" ]; then
  echo 'The manifest, a schema or the command reference was stale. It is now regenerated: commit it.' >&2
  exit 1
fi
