#!/bin/sh
# check-runners.sh [RUNNER...]              takes a task set through the real runners. docs/runners.md says what runs.
# check-runners.sh --applications [NAME...] installs every profile's application, or those named, in a fresh root instead
set -eu
cd "$(dirname "$0")/.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rea/runners
tools=$cache/tools/bin
[ "$(id -u)" = 0 ] && as_root='' || as_root='sudo'

# install NAME: the packages of test/runners/NAME/requirements.txt, unless that very list is installed.
install() {
  cmp -s "test/runners/$1/requirements.txt" "$cache/$1/requirements.txt" && return
  echo "Installing $1 into $cache" >&2
  export UV_CACHE_DIR="$cache/uv" UV_SYSTEM_CERTS=1
  "$tools/uv" venv --quiet --clear --python "$tools/python3.12" "$cache/$1"
  "$tools/uv" pip install --quiet --python "$cache/$1" --no-deps --requirements "test/runners/$1/requirements.txt"
  cp test/runners/posthog.py "$cache/$1/lib/python3.12/site-packages/"
  cp "test/runners/$1/requirements.txt" "$cache/$1/"
}

sh scripts/install-debian.sh dconf-cli debootstrap iproute2
[ -e node_modules ] || sh scripts/install.sh
npm run --silent build
if [ ! -x "$tools/docker-compose" ]; then
  command -v micromamba >/dev/null || {
    echo 'This needs micromamba on the PATH, to install Python 3.12, uv and the Compose client from conda-forge.' >&2
    exit 1
  }
  micromamba create --quiet --yes --prefix "$cache/tools" --channel conda-forge python=3.12 uv docker-cli docker-compose >&2
fi
for name in cua-bench cua-servers agent-env harbor osworld; do install $name; done
$as_root env PATH="$PATH" REA_RUNNERS_CACHE="$cache" REA_RUNNERS_ONLY="${REA_RUNNERS_ONLY:-}" "$tools/python3.12" -B test/runners/check.py "$@"
