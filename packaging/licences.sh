#!/usr/bin/env bash
# Prints the licences of the crates that go into the game, each long paragraph once.
#
#     packaging/licences.sh TARGET
set -euo pipefail
cd "$(dirname "$0")/.."
target=${1:?name a Rust target, such as wasm32-unknown-unknown}
registry=${CARGO_HOME:-$HOME/.cargo}/registry/src

# Each line is NAME vVERSION|LICENCE|REPOSITORY. The first would be the game itself.
crates=$(cargo tree --quiet --locked --target "$target" --edges normal,no-proc-macro \
  --prefix none --no-dedupe --format '{p}|{l}|{r}' | tail -n +2 | sort -u)

# licence_files NAME VERSION LICENCE: where a crate offers a choice, we take MIT, and never the GPL.
licence_files() {
  local folders=("$registry"/*/"$1-$2") files
  if [[ ! -d ${folders[0]} ]]; then
    echo "licences.sh: the source of $1 $2 is not in $registry" >&2
    return 1
  fi
  files=$(find "${folders[0]}" -maxdepth 1 -type f \
    \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -iname '*gpl*' | sort)
  if [[ $3 == *AND* ]] || ! grep -i '[-_]mit[^/]*$' <<<"$files"; then echo "$files"; fi
}

# Each line is CHECKSUM|FILE|CRATE.
texts=$(while IFS='|' read -r crate licence _; do
  files=$(licence_files "${crate%% *}" "${crate##* v}" "$licence") || exit
  while read -r file; do
    [[ -z $file ]] || echo "$(tr -d '[:space:]' <"$file" | cksum)|$file|${crate%% *}"
  done <<<"$files"
done <<<"$crates")

echo "Cattail Landing Tic Tac Toe contains Rust's standard library (MIT OR Apache-2.0) and these crates:"
echo
while IFS='|' read -r crate licence repository; do
  echo "$crate ($licence) $repository"
done <<<"$crates"

cut -d' ' -f1 <<<"$texts" | awk '!seen[$0]++' | while read -r checksum; do
  same=$(grep "^$checksum " <<<"$texts")
  printf '\n\n======== %s\n\n' "$(cut -d'|' -f3 <<<"$same" | uniq | paste -sd' ' -)"
  tr -d '\r' <"$(sed -n 1p <<<"$same" | cut -d'|' -f2)"
done | awk -v RS= '
  /^======== / { crate = $2; print "\n" $0 "\n"; last = ""; next }
  { words = $0; gsub(/[[:space:]]+/, "", words) }
  length(words) < 100 || !(words in first) { first[words] = crate; print $0 "\n"; last = ""; next }
  last != first[words] { last = first[words]; print "[As under " last ", above.]\n" }'
