#!/usr/bin/env bash
# Plays the given program in a real window, as a person would: tests/window/play.sh PROGRAM
set -euo pipefail
cattail=$(realpath "${1:?name the program to test}")
# shellcheck source=tests/window/desktop.sh
source "$(dirname "$0")/desktop.sh"

export XDG_DATA_HOME=$scratch/data
save=$XDG_DATA_HOME/cattail/save.json

ok() { echo "ok: $*"; }
saved() { jq -r "$1" "$save" 2>/dev/null; }
saved_is() { [[ $(saved "$1") == "$2" ]]; }
is_over() { saved_is .game.scored true; }
size() { xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p'; }
size_is() { [[ $(size) == "$1" ]]; }
# A blank window packs into a few kilobytes.
is_painted() { (($(xwd -silent -id "$window" | gzip -1 | wc -c) > 100000)); }
has_moves() { is_over || (($(saved .game.moves | wc -w) >= $1)); }
clipboard_is() { [[ $(timeout 5 xclip -out -selection clipboard 2>/dev/null) == "$1" ]]; }

# refuses WORDS [VARIABLE=VALUE...]: the game exits with one line that has the words in it.
refuses() {
  local words=$1 said
  shift
  said=$(timeout 60 env "$@" "$cattail" 2>&1) && fail "it ran, and should have said '$words'"
  [[ $said == *"$words"* && $said != *$'\n'* ]] || fail "not one line with '$words': $said"
  ok "$said"
}

# point_at X Y: in thousandths of the window.
point_at() {
  local now
  now=$(size)
  xdotool mousemove --window "$window" $((${now%x*} * $1 / 1000)) $((${now#*x} * $2 / 1000))
}
point_at_square() { point_at $((359 + 141 * (($1 - 1) % 3))) $((290 + 255 * (($1 - 1) / 3))); }
click_fullscreen() { point_at 970 53 && xdotool click 1; }

# take_turn mouse|keyboard: marks the first empty square, and waits for Percival's reply.
take_turn() {
  local before square
  before=$(saved .game.moves)
  for square in {1..9}; do [[ $before == *$square* ]] || break; done
  if [[ $1 == mouse ]]; then point_at_square "$square" && xdotool click 1; else xdotool key "KP_$square"; fi
  eventually "a move and its reply" has_moves $(($(wc -w <<<"$before") + 2))
  [[ $(saved .game.moves) == "${before:+$before }$square"* ]] ||
    fail "'$before' and then $square became '$(saved .game.moves)'"
}

open_game() {
  launch "$@"
  eventually "the title card" is_painted
  xdotool key Return
}

kill_game() {
  kill -9 "$game"
  wait "$game" 2>/dev/null || true
}

refuses "no display" -u DISPLAY
start_display -extension GLX
refuses "OpenGL" __EGL_VENDOR_LIBRARY_FILENAMES="$scratch/none.json"
kill "$server" && wait "$server"
refuses "cannot reach the display" DISPLAY=nonsense
touch "$scratch/cookies"
xauth -f "$scratch/cookies" add :0 . "$(mcookie)"
start_display -auth "$scratch/cookies"
refuses "cannot reach the display" XAUTHORITY="$scratch/none"
kill "$server" && wait "$server"

start_display
openbox >/dev/null 2>&1 &
started+=($!)
eventually "the window manager" xdotool get_num_desktops >/dev/null 2>&1

open_game
eventually "a new game in the data folder" saved_is .game.moves ""
point_at_square 9
xdotool mousedown 1 sleep 0.3 mousemove 2 2 sleep 0.3 mouseup 1
take_turn mouse
ok "a click marks a square, and a release outside the window does not"

kill_game
mv "$XDG_DATA_HOME/cattail" "$scratch/elsewhere"
jq '.settings.sound = true' "$scratch/elsewhere/save.json" >"$scratch/edited"
save=$scratch/elsewhere/save.json
mv "$scratch/edited" "$save"
echo 'pcm.!default { type hw card 31 }' >"$scratch/no-device.conf"
ALSA_CONFIG_PATH=$scratch/no-device.conf open_game --data-dir elsewhere
take_turn keyboard
ok "Continue resumes after kill -9, and the game plays on with no sound device"

kill_game
echo "pcm.!default { type file file \"$scratch/heard\" slave.pcm { type null } }" >"$scratch/tape.conf"
ALSA_CONFIG_PATH=$scratch/tape.conf open_game --data-dir elsewhere
windowed=$(size)
click_fullscreen
eventually "fullscreen" size_is 1600x900
eventually "the larger picture" is_painted
click_fullscreen
eventually "the end of fullscreen" size_is "$windowed"
xdotool windowminimize --sync "$window" windowactivate --sync "$window" 2>/dev/null
eventually "a repaint" is_painted
ok "fullscreen comes and goes, and the window repaints after being minimised"

until is_over; do take_turn mouse; done
result=$(printf 'position classic %s\nresult\n' "$(saved .game.moves)" | "$cattail" engine | tail -1)
[[ $result =~ ^result\ (x|o|draw)$ ]] || fail "the saved game is not over: $result"
eventually "a sound" test -s "$scratch/heard"
ok "the game ends ($(saved .game.moves): $result), and sound reaches a device"

echo "standard 55 53" | xclip -quiet -selection clipboard >/dev/null 2>&1 &
started+=($!)
eventually "another owner of the clipboard" clipboard_is "standard 55 53"
xdotool key ctrl+v
eventually "the pasted game" saved_is .game.moves "55 53"
ok "a game is pasted from the clipboard"

xdotool key alt+F4
eventually "the window to close" eval '! find_window'
wait "$game" || fail "closing the window gave exit status $?"
[[ ! -s $scratch/noise ]] || fail "the game printed something"
ok "the window closes, and nothing was printed"
