#!/usr/bin/env bash
# Prints page/index.html with everything that it needs inside it.
# Usage: web/pack.sh WASM CRATE_SCRIPT...
set -euo pipefail
web=$(dirname "$0")
wasm=$1
shift

one_line_base64() {
    base64 | tr -d '\r\n'
}

# element OPENING CLOSING: wraps standard input, without its indentation, which is a fifth of it.
element() {
    echo "$1"
    sed -E 's/^[[:space:]]+//; /^$/d'
    printf '\n%s\n' "$2"
}

# An inline module cannot import, so the page's modules share one scope, with main.js last.
joined_modules() {
    local module
    for module in "$web"/page/*.js; do
        case $module in */preflight.js | */main.js) ;; *) cat "$module" ;; esac
    done
    cat "$web/page/main.js"
}

scripts() {
    element '<script>' '</script>' <"$web/page/preflight.js"
    gzip -9 -n <"$wasm" | one_line_base64 |
        element '<script id="game" type="application/gzip">' '</script>'
    # Each defines its own `register_plugin`, so each needs a tag of its own.
    local script
    for script in "$@"; do
        element '<script>' '</script>' <"$script"
    done
    joined_modules | sed -E '/^import .*;$/d; s/^export //' |
        element '<script type="module">' '</script>'
}

icon=$(one_line_base64 <"$web/../assets/icon/icon-64.png")
while IFS= read -r line; do
    case $line in
    *'<!-- pack: icon -->'*) echo "<link rel=\"icon\" href=\"data:image/png;base64,$icon\" />" ;;
    *'<!-- pack: style -->'*) element '<style>' '</style>' <"$web/page/style.css" ;;
    *'<!-- pack: scripts -->'*) scripts "$@" ;;
    *'<!-- pack: licences -->'*)
        cat "$web"/../LICENSE-{MIT,FONT} | element '<script type="text/plain">' '</script>'
        ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$web/page/index.html"
