#!/bin/sh
# Fills docs/commands.md from the commands' own help. The width is fixed, so that every terminal gives the same page.
set -eu
cd "$(dirname "$0")/.."
COLUMNS=120 OCLIF_SKIP_NEW_VERSION_CHECK=true npx oclif readme --readme-path docs/commands.md --no-aliases --no-source-links >/dev/null
