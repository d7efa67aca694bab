#!/usr/bin/env bash
# The desktop benchmarks of docs/performance.md, on a virtual display with software OpenGL.
set -euo pipefail
cd "$(dirname "$0")/.."

usage="Usage: tools/bench.sh frames|idle|resize|size|all"
profile=${PROFILE:-release}
cattail=${CARGO_TARGET_DIR:-$PWD/target}/$profile/cattail
# shellcheck source=tests/window/desktop.sh
source tests/window/desktop.sh

cpu_ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
megabytes() { awk '/VmRSS/ { printf "%.0f", $2 / 1024 }' "/proc/$game/status"; }

# cpu_share SECONDS: of one core, over all of the game's threads.
cpu_share() {
  local before
  before=$(cpu_ticks)
  sleep "$1"
  awk -v ticks=$(($(cpu_ticks) - before)) -v whole=$(($(getconf CLK_TCK) * $1)) \
    'BEGIN { printf "%.1f%%", 100 * ticks / whole }'
}

# A game of ultimate on the table, in a window of 1280x720.
sit_down() {
  cargo build --quiet --profile "$profile"
  [[ -n ${server:-} ]] || start_display -dpi 96
  rm -rf "$scratch/save"
  launch --data-dir save
  echo "standard 55 53 31 15 59 95" | xclip -quiet -selection clipboard >/dev/null 2>&1 &
  started+=($!)
  sleep 2
  xdotool key ctrl+v
  eventually "the game" grep -qs "59 95" "$scratch/save/games.jsonl"
}

bench_frames() {
  env -u DISPLAY tools/lab.sh frames
}

bench_idle() {
  sit_down
  sleep 4
  echo "CPU while only the scenery moves: $(cpu_share 4) of a core (target: at most 35%)"
  sleep 20
  echo "CPU once settled: $(cpu_share 20) of a core (target: at most 3%)"
  kill "$game"
}

bench_resize() {
  sit_down
  RANDOM=1
  local resizes=0 readings=() start=$SECONDS
  for mark in $(seq 10 10 "${RESIZE_SECONDS:-60}"); do
    while ((SECONDS - start < mark)); do
      xdotool windowsize "$window" $((320 + RANDOM % 1280)) $((480 + RANDOM % 420))
      # Now and then the hand rests, which lets the large pictures be painted.
      if ((++resizes % 20 == 0)); then sleep 1.5; else sleep 0.03; fi
    done
    readings+=("$(megabytes)")
  done
  echo "Resident MB, textures included, at every 10 s of $resizes resizes: ${readings[*]}"
  kill "$game"
}

bench_size() {
  cargo build --quiet --profile "$profile"
  echo "Stripped program: $(wc -c <"$cattail") bytes (target: at most 6,000,000)"
}

case ${1:-} in
  frames | idle | resize | size) "bench_$1" ;;
  all) for name in size idle resize frames; do "bench_$name"; done ;;
  *) echo "$usage" >&2 && exit 2 ;;
esac
