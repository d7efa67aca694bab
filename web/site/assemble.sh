#!/usr/bin/env bash
# Makes a site of a built page. Every address in it is relative, so it can lie under any path.
# Usage: web/site/assemble.sh PAGE FOLDER    (both absolute, or relative to the repository)
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=web/sentences.sh
source web/sentences.sh
page=$1
site=$2

quoted() {
    echo "\"$(sentence "$1" "$2")\""
}

manifest() {
    cat <<END
{
  "lang": "en",
  "name": $(quoted en page-title),
  "name_localized": $(by_language quoted page-title),
  "short_name": $(quoted en page-short-title),
  "short_name_localized": $(by_language quoted page-short-title),
  "description": $(quoted en page-description),
  "description_localized": $(by_language quoted page-description),
  "start_url": "index.html",
  "scope": ".",
  "display": "standalone",
  "background_color": "#1b1f3b",
  "theme_color": "#1b1f3b",
  "categories": ["games"],
  "icons": [
    { "src": "icon-192.png", "sizes": "192x192", "type": "image/png" },
    { "src": "icon-512.png", "sizes": "512x512", "type": "image/png" },
    { "src": "maskable-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable" }
  ]
}
END
}

head_tags() {
    # Most chat programs show a picture only if its address is absolute.
    local address=${CATTAIL_URL:-} folder=
    if [[ $address ]]; then
        address=${address//&/'&amp;'}
        folder=${address%%\?*}
        [[ $folder == *.html ]] && folder=${folder%/*}
        folder=${folder%/}/
        echo "<meta property=\"og:url\" content=\"$address\" />"
    fi
    cat <<END
<meta property="og:type" content="website" />
<meta property="og:title" content=$(quoted en page-title) />
<meta property="og:description" content=$(quoted en page-description) />
<meta property="og:image" content="${folder}maskable-512.png" />
<meta name="twitter:card" content="summary" />
<link rel="manifest" href="manifest.json" />
<link rel="apple-touch-icon" href="maskable-512.png" />
<script>$(cat web/site/register.js)</script>
END
}

index() {
    local own_files="img-src 'self' data:; manifest-src 'self'; worker-src 'self';"
    sed -n '1,/<\/head>/p' "$page" | sed "\$d; s/img-src data:;/$own_files/"
    head_tags
    sed -n '/<\/head>/,$p' "$page"
}

mkdir -p "$site"
cp assets/icon/{icon-192,icon-512,maskable-512}.png LICENSE-* "$site"
manifest >"$site/manifest.json"
index >"$site/index.html"
# A browser installs the worker anew only when its text changes.
version=$(cat "$site"/{index.html,manifest.json,*.png} | cksum | tr ' ' -)
sed "s/{version}/$version/" web/site/worker.js >"$site/worker.js"
