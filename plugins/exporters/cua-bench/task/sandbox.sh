# What main.py does inside the sandbox, as `sh -c THIS sh ACTION ARGUMENT...`. It needs no Python there.
set -eu
# An agent that removed the home left no files, and is graded on that.
mkdir -p "$HOME"
cd "$HOME"
scratch="${TMPDIR:-/tmp}/rea-task-$(id -u)"
mkdir -p "$scratch"

fail() {
  echo "$1"
  exit 1
}

say_home() {
  pwd -P
}

install_packages() {
  missing=''
  for package; do
    dpkg-query -W -f '${Status}' -- "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  apt_install $missing
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -- "$@"
}

# add_source DEB822_TEXT
add_source() {
  eval "$(apt-config shell sources Dir::Etc::sourceparts/d)"
  printf %s "$1" | as_root tee "${sources}rea-$(printf %s "$1" | sha256sum | cut -c 1-12).sources" >/dev/null
}

# install_deb URL SHA256 ARCHITECTURE
install_deb() {
  [ -z "$3" ] || [ "$3" = "$(dpkg --print-architecture)" ] || return 0
  curl -fsSL --retry 2 -o "$scratch/pinned.deb" -- "$1" || fail "$1 could not be downloaded."
  [ "$(sha256sum <"$scratch/pinned.deb" | cut -c 1-64)" = "$2" ] || fail "$1 does not have the pinned SHA-256 $2."
  apt_install "$scratch/pinned.deb"
}

remove() {
  rm -rf -- "$@"
}

make_folders() {
  mkdir -p -- "$@"
}

on_bus() {
  if [ -n "${DBUS_SESSION_BUS_ADDRESS:-}" ]; then "$@"; else dbus-run-session -- "$@"; fi
}

stop() {
  [ ! -s "$scratch/group" ] || kill -s KILL -- "-$(cat "$scratch/group")" 2>/dev/null || true
  rm -f "$scratch/group" "$scratch/status"
}

# start SECONDS WINDOW_CLASS COMMAND...
start() {
  deadline=$(($(date +%s) + $1)) class=$2
  shift 2
  if [ -z "${DISPLAY:-}" ]; then
    # Only a sandbox's one display can be meant.
    [ "$(ls /tmp/.X11-unix 2>/dev/null | wc -l)" = 1 ] || fail 'DISPLAY is not set, and there is not exactly one display.'
    export DISPLAY=":$(ls /tmp/.X11-unix | tr -d X)"
  fi
  [ -n "${DBUS_SESSION_BUS_ADDRESS:-}" ] || set -- dbus-run-session -- "$@"
  setsid sh -c 'echo $$ >"$0/group"; "$@"; echo $? >"$0/status"' "$scratch" "$@" >"$scratch/log" 2>&1 </dev/null &
  until has_window "$class"; do
    # A launcher may end well and leave the application running.
    status=$(cat "$scratch/status" 2>/dev/null || true)
    [ "${status:-0}" = 0 ] || fail "The application ended with status $status: $(tail -n 5 "$scratch/log")"
    [ "$(date +%s)" -lt "$deadline" ] || fail "No window of the class $class appeared on $DISPLAY."
    sleep 0.2
  done
}

has_window() {
  [ -n "$1" ] || return 0
  for window in $(xprop -root _NET_CLIENT_LIST 2>/dev/null | grep -o '0x[0-9a-f]*'); do
    xprop -id "$window" WM_CLASS 2>/dev/null | grep -qiF "\"$1\"" && return 0
  done
  return 1
}

# Prints KIND, SIZE, COPY and PATH for each of its paths. A copy is named by its hash, so it can't change under the reader.
DESCRIBE='
limit=$1 scratch=$2
shift 2
for path; do
  kind=file size=0 copy=""
  if [ -d "$path" ] && [ ! -L "$path" ]; then kind=folder
  elif [ ! -e "$path" ]; then continue
  elif case "$(realpath "$path")" in "$(pwd -P)"/*) false ;; esac; then kind=outside_home
  elif [ ! -f "$path" ]; then kind=not_a_file
  elif [ "$(stat -L -c %s "$path")" -gt "$limit" ]; then kind=too_large
  elif cat "$path" >"$scratch/copy"; then
    size=$(stat -c %s "$scratch/copy") copy="$scratch/$(sha256sum <"$scratch/copy" | cut -c 1-64)"
    mv "$scratch/copy" "$copy"
  else kind=not_readable
  fi
  printf "%s\0" "$kind" "$size" "$copy" "${path#./}"
done'

# list_files BYTE_LIMIT OWNED_PATH...
list_files() {
  limit=$1
  shift
  for owned; do
    find "./$owned" -exec sh -c "$DESCRIBE" sh "$limit" "$scratch" {} + 2>/dev/null || true
  done | base64
}

"$@"
