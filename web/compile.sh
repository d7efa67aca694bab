# shellcheck shell=bash
# Sourced from the repository's root by the scripts that compile for the browser.

# shellcheck source=tools/toolchain.sh
source tools/toolchain.sh
use_toolchain wasm32-unknown-unknown

# wasm_cargo COMMAND ARGUMENT...
wasm_cargo() {
    local command=$1 IFS=$'\x1f'
    shift
    local flags=(
        -Ctarget-feature=+simd128
        # The page supplies the imports that the quad crates declare.
        -Clink-arg=--allow-undefined
        # Panic messages would otherwise name the builder's home folder.
        "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
        "--remap-path-prefix=$(rustc --print sysroot)=rust"
    )
    CARGO_ENCODED_RUSTFLAGS="${flags[*]}" \
        cargo "$command" --locked --target wasm32-unknown-unknown "$@"
}

# Prints the folder that holds a dependency's source.
crate_folder() {
    cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
        grep -oE "\"manifest_path\":\"[^\"]*[/\\]$1(-[0-9][^\"/\\]*)?[/\\]+Cargo.toml" |
        sed -E 's/^"manifest_path":"//; s|\\\\|/|g; s|/Cargo.toml$||'
}
