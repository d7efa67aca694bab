#!/usr/bin/env bash
# Signs an APK with the key that the environment names, or else with this user's debug key.
#
#     android/sign.sh UNSIGNED SIGNED
#
#     CATTAIL_KEYSTORE           a PKCS #12 or JKS file
#     CATTAIL_KEYSTORE_PASSWORD  its password
#     CATTAIL_KEY_ALIAS          which key, if it holds several
#     CATTAIL_KEY_PASSWORD       that key's password, if it differs
set -euo pipefail

# Android installs an update only if it has the same signature, so the key outlives every build folder.
use_debug_key() {
    CATTAIL_KEYSTORE=${XDG_CONFIG_HOME:-$HOME/.config}/cattail/android-debug.keystore
    export CATTAIL_KEYSTORE_PASSWORD=android
    unset CATTAIL_KEY_ALIAS CATTAIL_KEY_PASSWORD
    [[ -e $CATTAIL_KEYSTORE ]] && return
    mkdir -p "$(dirname "$CATTAIL_KEYSTORE")"
    (umask 077 && keytool -genkeypair -keystore "$CATTAIL_KEYSTORE" -storepass:env CATTAIL_KEYSTORE_PASSWORD \
        -alias debug -dname 'CN=Cattail Landing debug' -keyalg RSA -keysize 2048 -validity 20000)
    echo "Made a debug key, $CATTAIL_KEYSTORE. Keep it: updates must be signed with it." >&2
}

if [[ -z ${CATTAIL_KEYSTORE:-} ]]; then
    use_debug_key
elif [[ ! -f $CATTAIL_KEYSTORE ]]; then
    echo "CATTAIL_KEYSTORE names $CATTAIL_KEYSTORE, which is not a file." >&2
    exit 1
elif [[ -z ${CATTAIL_KEYSTORE_PASSWORD:-} ]]; then
    echo "Set CATTAIL_KEYSTORE_PASSWORD to the password of $CATTAIL_KEYSTORE." >&2
    exit 1
fi

key=(--ks "$CATTAIL_KEYSTORE" --ks-pass env:CATTAIL_KEYSTORE_PASSWORD)
[[ -z ${CATTAIL_KEY_ALIAS:-} ]] || key+=(--ks-key-alias "$CATTAIL_KEY_ALIAS")
[[ -z ${CATTAIL_KEY_PASSWORD:-} ]] || key+=(--key-pass env:CATTAIL_KEY_PASSWORD)
apksigner sign "${key[@]}" --v4-signing-enabled false --out "$2" "$1" </dev/null
