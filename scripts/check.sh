#!/bin/sh
# Installs what the tests need, then type-checks, runs every test and lints.
set -eu
cd "$(dirname "$0")/.."
sh scripts/install-debian.sh $(grep -v '^#' test/debian-packages.txt)
sh scripts/install.sh
rm -rf dist
npm run --silent build
sh scripts/check-generated.sh

failed=0
# Live tests mostly wait for applications. The others use the time between, and give way to them.
nice npx mocha --parallel --jobs "$(nproc)" --ignore 'dist/test/live/**' --ignore dist/test/package/install.slow.js \
  'dist/test/**/*.slow.js' 'dist/test/**/*.test.js' &
npx mocha 'dist/test/live/**/*.{slow,test}.js' || failed=1
wait $! || failed=1

# Packing may build again, so no other test runs beside it.
npm run --silent lint &
npx mocha dist/test/package/install.slow.js || failed=1
wait $! || failed=1
exit $failed
