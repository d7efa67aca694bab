#!/usr/bin/env bash
# Builds the game into dist/.
set -euo pipefail
cd "$(dirname "$0")"

usage="Usage: ./build.sh TARGET...

  native    dist/cattail, for this computer
  web       dist/cattail.html, one file for any browser
  android   dist/cattail.apk
  all       all three"

build_native() {
  if ! command -v cargo >/dev/null; then
    echo "build.sh: cargo is missing: install Rust 1.89 or later from https://rustup.rs" >&2
    exit 1
  fi
  # Asking cargo where it put the program allows for another target folder, and for .exe.
  local program
  program=$(cargo build --release --locked --message-format json-render-diagnostics |
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
  mkdir -p dist
  install "$program" dist/
  echo "Built dist/$(basename "$program"), $(($(wc -c <"$program") / 1000)) kB"
}

targets=()
for argument in "$@"; do
  case $argument in
    native | web | android) targets+=("$argument") ;;
    all) targets+=(native web android) ;;
    -h | --help) echo "$usage" && exit ;;
    *) printf "build.sh: there is no target '%s'\n\n%s\n" "$argument" "$usage" >&2 && exit 2 ;;
  esac
done
if ((${#targets[@]} == 0)); then
  echo "$usage" >&2
  exit 2
fi

for target in "${targets[@]}"; do
  if [[ $target == native ]]; then build_native; else "$target/build.sh"; fi
done
