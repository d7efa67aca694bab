#!/usr/bin/env bash
# Compiles the activity to a dex file.
#
#     android/dex.sh SOURCES STAND-INS FOLDER
#
# FOLDER gets classes.dex, and the compiled stand-ins for the framework in stand-ins/.
set -euo pipefail
cd "$(dirname "$0")/.."
source android/common.sh

DX=${XDG_CACHE_HOME:-$HOME/.cache}/cattail/dx.jar

# Debian has dx only inside this package. Unpacking the one jar spares installing all of Gradle.
fetch_dx() {
    local package=libgradle-android-plugin-java download
    mkdir -p "$(dirname "$DX")"
    download=$(mktemp -d "$DX.XXXXXX")
    # shellcheck disable=SC2064 # The variable is gone by the time the trap runs.
    trap "rm -rf ${download@Q}" EXIT
    (cd "$download" && apt-get -qq download "$package" && dpkg-deb -x ./*.deb .) ||
        fail "Could not download $package. Run 'sudo apt-get update' and build again, or save its
usr/share/java/com.android.tools.build.builder-2.2.2.jar as $DX"
    mv "$download/usr/share/java/com.android.tools.build.builder-2.2.2.jar" "$DX"
}

[[ -f $DX ]] || fetch_dx
compile_java "$3/stand-ins" "$2" --release 8
compile_java "$3/classes" "$1" --release 8 -classpath "$3/stand-ins"
# dx takes Java 8 class files only when it is not strict, and still refuses lambdas.
java -classpath "$DX:/usr/share/java/guava.jar" com.android.dx.command.Main \
    --dex --no-strict --output="$3/classes.dex" "$3/classes"
