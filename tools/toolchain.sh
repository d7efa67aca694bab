# shellcheck shell=bash
# Finds a Rust that can build for other targets. Source this file, then call
#
#     use_toolchain TARGET...
#
# which leaves a cargo and a rustc with those targets first on PATH, or says what to install and fails.

# The oldest Rust that builds the game, and the newest that conda-forge has all our targets for.
PINNED_RUST=1.89.0
CROSS_TARGETS=(wasm32-unknown-unknown aarch64-linux-android x86_64-linux-android)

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
    local prefix
    prefix=$(conda_prefix)
    use_folder "$prefix/bin" "$@" && return
    command -v micromamba >/dev/null || return 1

    echo "Installing Rust $PINNED_RUST into $prefix with micromamba" >&2
    local packages=("rust=$PINNED_RUST") target
    for target in "${CROSS_TARGETS[@]}"; do
        packages+=("rust-std-$target=$PINNED_RUST")
    done
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        "${packages[@]}" >&2 && use_folder "$prefix/bin" "$@"
}
