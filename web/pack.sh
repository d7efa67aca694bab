#!/usr/bin/env bash
# Prints page/index.html with everything that it needs inside it. It compiles nothing.
# Usage: web/pack.sh GAME.lzma UNPACKER.wasm CRATE_SCRIPT...
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=web/sentences.sh
source web/sentences.sh
game=$1
unpacker=$2
shift 2

one_line_base64() {
    base64 | tr -d '\r\n'
}

# element OPENING CLOSING: wraps standard input, without its indentation, which is a fifth of it.
element() {
    echo "$1"
    sed -E 's/^[[:space:]]+//; /^$/d'
    printf '\n%s\n' "$2"
}

# script OPENING: as `element`, and without the lines that hold only a comment.
script() {
    sed -E '\#^[[:space:]]*(//|/\*\*$|/\*\*[^/]*\*/$|\* |\*/$)#d' | element "$1" '</script>'
}

# An inline module cannot import, so the page's modules share one scope, with main.js last.
joined_modules() {
    local module
    for module in web/page/*.js; do
        case $module in */words.js | */preflight.js | */main.js) ;; *) cat "$module" ;; esac
    done
    cat web/page/main.js
}

sentences_as_json() {
    sentences "$1" | awk -F'\t' '{ print "\"" $1 "\":\"" $2 "\"" }' | json_object
}

head_tags() {
    cat <<END
<meta name="description" content="$(sentence en page-description)" />
<title data-say="page-title">$(sentence en page-title)</title>
<link rel="icon" href="data:image/png;base64,$(one_line_base64 <assets/icon/icon-64.png)" />
END
    element '<style>' '</style>' <web/page/style.css
}

# Without a script the page cannot choose a language, so it uses them all.
without_scripts() {
    local language
    for language in $(languages); do
        echo "<p lang=\"$language\">$(sentence "$language" page-needs-javascript)</p>"
    done | element '<noscript>' '</noscript>'
}

scripts() {
    by_language sentences_as_json |
        element '<script id="sentences" type="application/json">' '</script>'
    cat web/page/{words,preflight}.js | script '<script>'
    one_line_base64 <"$game" | element '<script id="game" type="application/x-lzma">' '</script>'
    one_line_base64 <"$unpacker" | element '<script id="unpacker" type="application/wasm">' '</script>'
    # Each defines its own `register_plugin`, so each needs a tag of its own.
    local file
    for file in "$@"; do
        script '<script>' <"$file"
    done
    joined_modules | sed -E '/^import .*;$/d; /^import /,/;$/d; s/^export //' |
        script '<script type="module">'
}

licences() {
    {
        cat LICENSE-{MIT,FONT}
        packaging/licences.sh wasm32-unknown-unknown
        echo "The page is unpacked by lzma-rust2 (Apache-2.0, as above)."
    } | element '<script id="licences" type="text/plain">' '</script>'
}

while IFS= read -r line; do
    case $line in
    *'<!-- pack: head -->'*) head_tags ;;
    *'<!-- pack: noscript -->'*) without_scripts ;;
    *'<!-- pack: scripts -->'*) scripts "$@" ;;
    *'<!-- pack: licences -->'*) licences ;;
    *) printf '%s\n' "$line" ;;
    esac
done <web/page/index.html
