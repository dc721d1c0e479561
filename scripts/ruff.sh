#!/bin/sh
# Runs ruff from the PATH, or from a private copy that micromamba or pip installs.
set -eu
cd "$(dirname "$0")/.."
command -v ruff >/dev/null && exec ruff "$@"
copy="$PWD/.cache/ruff"
if [ ! -x "$copy/bin/ruff" ]; then
  echo "Installing ruff into $copy" >&2
  if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$copy" --channel conda-forge ruff >&2
  else
    python3 -c 'import ensurepip' 2>/dev/null || sh scripts/install-debian.sh python3-venv
    python3 -m venv "$copy"
    "$copy/bin/pip" install --quiet ruff >&2
  fi
fi
exec "$copy/bin/ruff" "$@"
