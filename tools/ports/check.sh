#!/usr/bin/env bash
# Checks that AVX2, NEON and simd128 play exactly as the scalar code does, then times wasm against
# native. It runs on x86-64 Linux, and needs Node.js, the Rust targets below, and Debian's
# chromium, qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
set -euo pipefail
cd "$(dirname "$0")/.."

ARM=aarch64-unknown-linux-gnu
WASM=wasm32-unknown-unknown
CHECKED_NODES=20000

build() { cargo build --quiet --release --package ports "$@"; }
build --bin ports
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc build --bin ports --target $ARM
RUSTFLAGS="-C target-feature=+simd128 -C link-arg=--allow-undefined" build --lib --target $WASM

built=${CARGO_TARGET_DIR:-target}
on_x86() { "$built/release/ports" "$@"; }
on_arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$built/$ARM/release/ports" "$@"; }
on_wasm() {
    node --eval '
        const [file, code, nodes] = process.argv.slice(1);
        const compiled = new WebAssembly.Module(require("fs").readFileSync(file));
        const unused = new Proxy({}, { get: () => () => {} });
        const { digest } = new WebAssembly.Instance(compiled, { env: unused }).exports;
        console.log(digest(code === "vector", Number(nodes)) >>> 0);
    ' "$built/$WASM/release/same_games.wasm" "$@"
}

expected=$(on_x86 scalar $CHECKED_NODES)
for processor in x86 arm wasm; do
    for code in vector scalar; do
        found=$("on_$processor" $code $CHECKED_NODES)
        echo "$processor, $code: $found"
        [ "$found" = "$expected" ] || { echo "error: it should be $expected" >&2; exit 1; }
    done
done

[ -d ../web/node_modules ] || npm --prefix ../web ci
node ../web/bench/search-speed.js "$built/release/ports" "$built/$WASM/release/same_games.wasm"
