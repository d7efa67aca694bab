#!/usr/bin/env bash
# Plays dist/cattail.html under real Orca and Firefox, on a display and a bus of their own.
# Needs Debian's orca, at-spi2-core, dbus-x11, firefox-esr, openbox, xdotool, and xvfb.
set -euo pipefail
cd "$(dirname "$0")"
home=$(mktemp -d)
exec 3< <(exec Xvfb -displayfd 1 -screen 0 800x800x24 2>/dev/null)
server=$!
trap 'kill "$server"; rm -rf "$home"' EXIT
read -r -u 3 display
DISPLAY=:$display HOME=$home XDG_RUNTIME_DIR=$home dbus-run-session node play.js
