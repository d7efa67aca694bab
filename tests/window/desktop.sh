# shellcheck shell=bash
# Sourced by the window test and the benchmarks: a private X server, and the game on it.
# The caller sets $cattail to the program.

scratch=$(mktemp -d)
started=()
# A process that a test has stopped dies only once it is continued.
trap 'kill "${started[@]}" 2>/dev/null || true; kill -CONT "${started[@]}" 2>/dev/null || true
  wait; rm -rf "$scratch"' EXIT
# The game is to follow none of the tester's own preferences.
export GSETTINGS_BACKEND=memory LANGUAGE=en

fail() {
  echo "FAILED: $*" >&2
  cat "$scratch/noise" >&2 2>/dev/null || true
  exit 1
}

# eventually WHAT COMMAND...: waits for the command to succeed.
eventually() {
  local what=$1 deadline=$((SECONDS + 60))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || fail "waited in vain for $what"
    sleep 0.1
  done
}

# start_display [XVFB_OPTION...]: sets $DISPLAY and $server.
# shellcheck disable=SC2120 # Its options are optional.
start_display() {
  : >"$scratch/display"
  Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset "$@" 3>"$scratch/display" 2>/dev/null &
  server=$!
  started+=("$server")
  eventually "the X server" test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
}

start_window_manager() {
  openbox >/dev/null 2>&1 &
  started+=($!)
  eventually "the window manager" xdotool get_num_desktops >/dev/null 2>&1
}

find_window() { window=$(xdotool search --onlyvisible --class '^cattail$' 2>/dev/null); }

# launch [ARGUMENT...]: sets $game and $window. Whatever the game prints is kept as noise.
launch() {
  (cd "$scratch" && exec "${cattail:?}" "$@") >>"$scratch/noise" 2>&1 &
  game=$!
  started+=("$game")
  eventually "the window" find_window
  xdotool mousemove --window "$window" 5 5
}
