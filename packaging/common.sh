# shellcheck shell=bash
# Sourced from the repository's root by each desktop system's script.
# PROFILE names a cargo profile other than release, for a quicker build.

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist

# need PROGRAM ADVICE
need() {
  command -v "$1" >/dev/null || { echo "build.sh: $1 is missing: $2" >&2 && exit 1; }
}

need cargo "install Rust 1.89 or later from https://rustup.rs"

host_target() { rustc -vV | sed -n 's/^host: //p'; }

# compile CARGO_OPTION...: prints the program's path, which only cargo knows for sure.
compile() {
  cargo build --profile "${PROFILE:-release}" --message-format json-render-diagnostics "$@" |
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p' | sed 's|\\\\|/|g'
}

# add_licences FOLDER TARGET
add_licences() {
  mkdir -p "$1"
  for licence in LICENSE-*; do cp "$licence" "$1/$licence.txt"; done
  packaging/licences.sh "$2" >"$1/LICENSE-CRATES.txt"
}

report() {
  for file in "$@"; do echo "Built $file, $(($(wc -c <"$file") / 1000)) kB"; done
}
