#!/bin/sh
# set-up.sh PASSWORD INSTALL_ARGUMENT...: installs what is missing, lays the seed and starts the applications.
# OSWorld gives a command two minutes, so the work goes on in the background, and each call waits for a part of it.
cd "$(dirname "$0")" || exit
SUDO_PASSWORD=$1
shift
if [ ! -e log ]; then
  : >log
  work='sh install.sh "$@" && env -u SUDO_PASSWORD python3 desktop.py start; echo $? >status'
  SUDO_PASSWORD=$SUDO_PASSWORD setsid sh -c "$work" sh "$@" >log 2>&1 </dev/null &
  echo $(($(date +%s) + 1800)) >deadline
fi
timeout 90 sh -c 'until [ -s status ]; do sleep 0.2; done' || [ "$(date +%s)" -gt "$(cat deadline)" ] || exit 75
if [ "$(cat status)" = 0 ]; then echo rea-ready; else tail -n 20 log; fi
