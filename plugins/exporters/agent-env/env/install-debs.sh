#!/bin/sh
# Installs the pinned packages that agent-env downloaded and checked. It runs offline, after the apt packages.
set -eu
cd "$(dirname "$0")"
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ./debs/*.deb
