#!/bin/sh
# The desktop's container: a display, the applications, and last the MCP tools, whose port is the sign of health.
set -eu
cd /opt/rea
# A container that starts again still has the old display's lock.
rm -f /tmp/.X99-lock
Xvfb :99 -screen 0 1280x800x24 -nolisten tcp -noreset &
timeout 60 sh -c 'until xprop -root >/dev/null 2>&1; do sleep 0.1; done'
openbox &
timeout 60 sh -c 'until xprop -root _NET_SUPPORTING_WM_CHECK | grep -q window; do sleep 0.1; done'
python3 desktop.py start
python3 oracle_door.py &
exec node desktop-server.mjs --host 0.0.0.0 --port 8000 "$@"
