#!/usr/bin/env bash
# Builds the game as an Android shared library, without the NDK.
#
#     android/library.sh TARGET PROFILE OUTPUT
set -euo pipefail
cd "$(dirname "$0")/.."
source android/common.sh
source tools/toolchain.sh

target=$1 profile=$2 output=$3
use_toolchain "$target"
stubs=$WORK/stubs/$target
linker=$(rustc --print target-libdir)/../bin/rust-lld

# compile_object SOURCE OUTPUT
compile_object() {
    rustc --edition 2024 --crate-type lib --emit obj -O -Cpanic=abort --target "$target" "$1" -o "$2"
}

# Like the NDK's, a stub exports the real library's names and holds no code. The linker then
# records which library and version each import comes from, and refuses any other name.
make_stub() {
    local library=$1 name version
    version=$(version_of "$library")
    {
        echo '#![no_std]'
        for name in $(symbols_of "$library"); do
            local kind=function
            [[ $name == SL_IID_* ]] && kind=object
            echo "core::arch::global_asm!(\".globl $name\", \".type $name, %$kind\", \"$name: .quad 0\");"
        done
    } >"$stubs/stub.rs"
    echo "${version#-} { global: *; };" >"$stubs/versions"
    compile_object "$stubs/stub.rs" "$stubs/stub.o"
    "$linker" -flavor gnu -shared -soname "$library" --version-script "$stubs/versions" \
        "$stubs/stub.o" -o "$stubs/$library"
}

rm -rf "$stubs"
mkdir -p "$stubs" "$(dirname "$output")"
for library in $(system_libraries); do
    make_stub "$library"
done
# The linker knows an object file whatever its name.
compile_object android/unwind.rs "$stubs/libunwind.a"

flags=(
    -Clinker=rust-lld -Clinker-flavor=ld.lld "-L$stubs"
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "--remap-path-prefix=$PWD=."
)
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo rustc --locked --lib --crate-type cdylib --target "$target" --profile "$profile" -- \
    -Clink-args="--no-undefined -soname=libcattail.so -zmax-page-size=16384 -zcommon-page-size=16384"
cp "$WORK/../$target/$profile/libcattail.so" "$output"
