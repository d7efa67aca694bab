# shellcheck shell=bash
# What the Android scripts share. Source it from the repository's root.

# shellcheck disable=SC2034 # The scripts that source this file use it.
WORK=$(realpath -m "${CARGO_TARGET_DIR:-target}/android")

fail() {
    echo "$*" >&2
    exit 1
}

# require NEED:PACKAGE...   A need is a program, or the full path of a file.
require() {
    local pair need missing=()
    for pair in "$@"; do
        need=${pair%:*}
        [[ $need == /* && -e $need ]] || command -v "$need" >/dev/null || missing+=("${pair#*:}")
    done
    ((${#missing[@]} == 0)) || fail "Some tools are missing. On Debian 12, run:

    sudo apt-get install ${missing[*]}"
}

# Prints the name of each system library.
system_libraries() {
    awk '!/^#/ && !seen[$1]++ { print $1 }' android/facts/system-symbols.txt
}

# symbols_of LIBRARY
symbols_of() {
    awk -v library="$1" '$1 == library { for (i = 3; i <= NF; i++) print $i }' android/facts/system-symbols.txt
}

# version_of LIBRARY   Prints - if its symbols have none.
version_of() {
    awk -v library="$1" '$1 == library { print $2; exit }' android/facts/system-symbols.txt
}

# compile_java OUTPUT FOLDER [JAVAC-OPTION...]
compile_java() {
    local output=$1 sources
    mapfile -t sources < <(find "$2" -name '*.java' | sort)
    shift 2
    rm -rf "$output"
    javac -encoding UTF-8 -Xlint:all,-options -Werror -d "$output" "$@" "${sources[@]}"
}
