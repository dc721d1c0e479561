#!/bin/sh
# install.sh [--source BASE64_OF_DEB822]... [--deb PACKAGE URL SHA256 ARCHITECTURE]... PACKAGE...
# Installs those of the packages that are missing. With none missing it needs neither root nor a network.
set -eu

fail() {
  echo "$1" >&2
  exit 1
}

is_installed() {
  dpkg-query -W -f '${Status}' -- "$1" 2>/dev/null | grep -q 'ok installed'
}

is_for_this_machine() {
  [ "$1" = all ] || [ "$1" = "$(dpkg --print-architecture)" ]
}

missing_packages() {
  while [ $# -gt 0 ]; do
    case $1 in
      --source) shift ;;
      --deb) is_installed "$2" || ! is_for_this_machine "$5" || printf '%s ' "$2"; shift 4 ;;
      *) is_installed "$1" || printf '%s ' "$1" ;;
    esac
    shift
  done
}

apt_install() {
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 -- "$@"
}

add_source() {
  eval "$(apt-config shell sources Dir::Etc::sourceparts/d)"
  printf %s "$1" | base64 -d >"${sources}rea-$(printf %s "$1" | sha256sum | cut -c 1-12).sources"
}

# fetch_deb PACKAGE URL SHA256
fetch_deb() {
  curl -fsSL --retry 2 -o "$downloads/$1.deb" -- "$2" || fail "$2 could not be downloaded."
  [ "$(sha256sum <"$downloads/$1.deb" | cut -c 1-64)" = "$3" ] || fail "$2 does not have the pinned SHA-256 $3."
}

missing=$(missing_packages "$@")
[ -n "$missing" ] || exit 0

if [ "$(id -u)" != 0 ] && [ -z "${REA_ELEVATED:-}" ]; then
  as_root() {
    if [ -n "${SUDO_PASSWORD:-}" ]; then printf '%s\n' "$SUDO_PASSWORD" | sudo -S -p '' "$@"; else sudo -n "$@"; fi
  }
  as_root true || fail "Missing packages: ${missing}but sudo does not work here, as under gVisor. Use an image that has them."
  as_root env REA_ELEVATED=1 sh "$0" "$@"
  exit
fi

downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
# One repository that has gone stale must not keep the others from being used.
apt-get update -qq || true
case ${1:-} in --*) is_installed curl && is_installed ca-certificates || apt_install ca-certificates curl ;; esac
wanted='' has_new_source=''
while [ $# -gt 0 ]; do
  case $1 in
    --source) add_source "$2"; has_new_source=1; shift ;;
    --deb)
      if is_for_this_machine "$5" && ! is_installed "$2"; then
        fetch_deb "$2" "$3" "$4"
        wanted="$wanted $downloads/$2.deb"
      fi
      shift 4
      ;;
    *) is_installed "$1" || wanted="$wanted $1" ;;
  esac
  shift
done
[ -z "$has_new_source" ] || apt-get update -qq || true
apt_install $wanted || fail "These packages could not be installed: $missing"
