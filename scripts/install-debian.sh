#!/bin/sh
# Installs those of the named Debian packages that are missing, saying which first.
set -eu
missing=''
for package in "$@"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0
echo "Installing Debian packages:$missing" >&2
[ "$(id -u)" = 0 ] && as_root='' || as_root='sudo'
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
