# shellcheck shell=bash
# Finds a Rust that can build for other targets. Source this file, then call
#
#     use_toolchain TARGET...
#
# which leaves a cargo and a rustc with those targets first on PATH, or says what to install and fails.

# The oldest Rust that builds the game, and the newest that conda-forge has these targets for.
PINNED_RUST=1.89.0
CONDA_TARGETS=(wasm32-unknown-unknown aarch64-linux-android x86_64-linux-android)

use_toolchain() {
    has_targets rustc "$@" || use_rustup "$@" || use_conda_forge "$@" || {
        cat >&2 <<END
This build needs Rust $PINNED_RUST or newer with the standard library for: $*
Install rustup (https://rustup.rs), then run:

    rustup target add $*

Or install micromamba (https://mamba.readthedocs.io) and build again.
END
        return 1
    }
}

# has_targets RUSTC TARGET...
has_targets() {
    local rustc=$1 target libraries
    shift
    for target in "$@"; do
        libraries=$("$rustc" --print target-libdir --target "$target" 2>/dev/null) || return 1
        compgen -G "$libraries/libstd-*" >/dev/null || return 1
    done
}

# Puts the toolchain whose programs are in a folder on PATH, if it has the targets.
use_folder() {
    local folder=$1
    shift
    has_targets "$folder/rustc" "$@" && export PATH="$folder:$PATH"
}

conda_prefix() {
    echo "${XDG_CACHE_HOME:-$HOME/.cache}/cattail/rust-$PINNED_RUST"
}

use_installed_by_rustup() {
    local rustc
    rustc=$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain "$PINNED_RUST" rustc 2>/dev/null) &&
        use_folder "$(dirname "$rustc")" "$@"
}

use_rustup() {
    command -v rustup >/dev/null || return 1
    use_installed_by_rustup "$@" && return
    # An earlier build found that rustup cannot download here, so do not wait for it again.
    has_targets "$(conda_prefix)/bin/rustc" "$@" && return 1

    echo "Installing Rust $PINNED_RUST for $* with rustup" >&2
    local IFS=,
    rustup toolchain install "$PINNED_RUST" --no-self-update --profile minimal \
        --component clippy --target "$*" >&2 && use_installed_by_rustup "$@"
}

use_conda_forge() {
    local prefix target
    prefix=$(conda_prefix)
    use_folder "$prefix/bin" "$@" && return
    command -v micromamba >/dev/null || return 1

    if ! has_targets "$prefix/bin/rustc" "${CONDA_TARGETS[@]}"; then
        echo "Installing Rust $PINNED_RUST into $prefix with micromamba" >&2
        from_conda_forge create rust "${CONDA_TARGETS[@]/#/rust-std-}" || return 1
    fi
    for target in "$@"; do
        has_targets "$prefix/bin/rustc" "$target" || build_standard_library "$target" || return 1
    done
    use_folder "$prefix/bin" "$@"
}

# from_conda_forge create|install PACKAGE...
from_conda_forge() {
    local command=$1
    shift
    micromamba "$command" --yes --quiet --prefix "$(conda_prefix)" --override-channels \
        --channel conda-forge "${@/%/=$PINNED_RUST}" >&2
}

# Compiles the standard library for a target that conda-forge lacks, and installs it beside the rest.
# It suits only the profiles that abort on a panic, release and quick.
build_standard_library() (
    local missing=$1 prefix sandbox
    prefix=$(conda_prefix)
    echo "Compiling Rust's standard library for $missing" >&2
    [[ -d $prefix/lib/rustlib/src/rust/library ]] || from_conda_forge install rust-src || exit
    sandbox=$(mktemp -d) || exit
    trap 'rm -rf "$sandbox"' EXIT
    cd "$sandbox" && mkdir lib || exit
    touch empty.rs
    printf '%s\n' '[package]' 'name = "empty"' 'edition = "2024"' '[lib]' 'path = "empty.rs"' \
        '[profile.release]' 'panic = "abort"' >Cargo.toml
    # Release builds optimise across crates, which needs the bitcode.
    local flags="-Cembed-bitcode=yes"$'\x1f'"--remap-path-prefix=$prefix/lib/rustlib/src/rust=rust"
    flags+=$'\x1f'"--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    PATH=$prefix/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_ENCODED_RUSTFLAGS=$flags \
        cargo build --quiet --release --target "$missing" --target-dir target \
        -Zbuild-std=std,panic_abort >&2 || exit
    rm "target/$missing"/release/deps/libempty-*
    cp "target/$missing"/release/deps/*.rlib lib || exit
    if [[ $missing == x86_64-pc-windows-gnu ]]; then
        # The linker is given these two, but only 32-bit Windows needs anything in them.
        x86_64-w64-mingw32-as /dev/null -o lib/rsbegin.o && cp lib/rs{begin,end}.o || exit
    fi
    mkdir -p "$prefix/lib/rustlib/$missing" && mv lib "$prefix/lib/rustlib/$missing/"
)
