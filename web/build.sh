#!/usr/bin/env bash
# Builds the game as one HTML file, dist/cattail.html.
# Usage: web/build.sh [PROFILE]    (a Cargo profile: release unless given)
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=web/compile.sh
source web/compile.sh

profile=${1:-release}
target=${CARGO_TARGET_DIR:-target}
wasm=$target/wasm32-unknown-unknown
game=$wasm/${profile/#dev/debug}/cattail
lzma=(--release --manifest-path web/lzma/Cargo.toml --target-dir "$target")

wasm_cargo build --profile "$profile" --bin cattail
wasm_cargo build "${lzma[@]}"
cargo run --quiet --locked "${lzma[@]}" --example pack <"$game.wasm" >"$game.lzma"

mkdir -p dist
web/pack.sh "$game.lzma" "$wasm/release/unpack.wasm" \
    "$(crate_folder miniquad)/js/gl.js" \
    "$(crate_folder sapp-jsutils)/js/sapp_jsutils.js" \
    "$(crate_folder quad-snd)/js/audio.js" >dist/cattail.html.part
mv dist/cattail.html.part dist/cattail.html
echo "Wrote dist/cattail.html ($(($(wc -c <dist/cattail.html))) bytes)"
