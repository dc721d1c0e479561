#!/bin/sh
# Installs and builds what is missing, then runs the main job on a small example.
set -eu
cd "$(dirname "$0")/.."
sh scripts/install.sh
echo 'Building.' >&2
npm run --silent build
sh examples/price-list/run.sh
