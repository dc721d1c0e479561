#!/bin/sh
# Installs what the tests need, then lints, type-checks and runs every test.
set -eu
cd "$(dirname "$0")/.."
sh scripts/install-debian.sh $(grep -v '^#' test/debian-packages.txt)
sh scripts/install.sh
rm -rf dist
npm run --silent build
npm run --silent lint
sh scripts/check-generated.sh
npx mocha 'dist/test/**/*.test.js' 'dist/test/**/*.slow.js'
