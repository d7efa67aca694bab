# shellcheck shell=bash
# Sourced from the repository's root. Reads the page's own messages, which are plain text.

# Prints the tag of each language, English first.
languages() {
    local file
    for file in assets/messages/en.ftl assets/messages/*.ftl; do
        basename "$file"
    done | awk -F. '!seen[$1]++ { print $1 }'
}

# sentences LANGUAGE: prints "ID<tab>TEXT" for each message named page-*.
sentences() {
    awk '
        function flush() { if (id) print id "\t" text; id = "" }
        { sub(/[ \r]+$/, "") }
        /^ / { sub(/^ +/, ""); text = text (text ? " " : "") $0; next }
        { flush() }
        /^page-[a-z-]+ *=/ { id = text = $0; sub(/ *=.*/, "", id); sub(/^[^=]*= */, "", text) }
        END { flush() }
    ' assets/messages/"$1".ftl
}

# sentence LANGUAGE ID
sentence() {
    sentences "$1" | awk -F'\t' -v id="$2" '$1 == id { print $2 }'
}

# by_language COMMAND ARGUMENT...: a JSON object of what `COMMAND LANGUAGE ARGUMENT...` prints.
by_language() {
    local language
    for language in $(languages); do
        echo "\"$language\":$("$1" "$language" "${@:2}")"
    done | json_object
}

# Joins lines of "KEY":VALUE.
json_object() {
    echo "{$(paste -s -d, -)}"
}
