#!/bin/sh
# Installs the npm packages when they are missing or older than the lock file.
set -eu
cd "$(dirname "$0")/.."
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  echo 'Installing npm packages. better-sqlite3 compiles for about two minutes where it has no prebuilt binary.' >&2
  npm ci --no-audit --no-fund || {
    echo 'Trying again, with the tools that compiling needs.' >&2
    sh scripts/install-debian.sh g++ make python3
    npm ci --no-audit --no-fund
  }
fi
