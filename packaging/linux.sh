#!/usr/bin/env bash
# Builds dist/cattail, and an archive that unpacks into a prefix such as ~/.local.
# Given a program, it packs that one instead.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=packaging/common.sh
source packaging/common.sh

id=game.cattail.Cattail
program=${1:-$(compile --locked)}
install "$program" dist/cattail

share=$stage/cattail/share
install -D "$program" "$stage/cattail/bin/cattail"
install -D -m 644 -t "$share/applications" "packaging/$id.desktop"
install -D -m 644 -t "$share/metainfo" "packaging/$id.metainfo.xml"
for side in 64 192 512; do
  install -D -m 644 "assets/icon/icon-$side.png" "$share/icons/hicolor/${side}x$side/apps/$id.png"
done
add_licences "$share/licenses/cattail" "$(host_target)"

archive=dist/cattail-linux-$(uname -m).tar.gz
tar -czf "$archive" --owner=0 --group=0 --numeric-owner -C "$stage" cattail
report dist/cattail "$archive"
