#!/usr/bin/env bash
# Remakes assets/fonts from a folder that holds Libertinus Serif's .otf files.
# It needs two tools: pip install fonttools cffsubr
set -euo pipefail
source=$(realpath "${1:?Usage: tools/subset-fonts.sh FOLDER_OF_LIBERTINUS_FONTS}")
cd "$(dirname "$0")/.."

ranges=(
  20-7E A0-17F     # western and central European
  1CD-1DC          # pinyin
  218-21B          # Romanian
  1EA0-1EF9        # Vietnamese
  300-328          # accents
  384-3CE          # Greek
  400-45F 490-4E9  # Cyrillic
  2018-201A 201C-201E # quotation marks
)
others='ƏəƠơƯưƁɓƊɗƘƙƐɛƆɔẞḌḍḤḥṢṣṬṭṄṅṚṛẀẁẂẃẄẅʻʼ‐‑–—†•…‹›€№™←↑→↓−≈≤≥'

for style in Regular Semibold Italic; do
  subset=assets/fonts/LibertinusSerif-$style.otf
  # The game does no hinting and no substitution.
  pyftsubset "$source/LibertinusSerif-$style.otf" --unicodes="${ranges[*]}" --text="$others" \
    --layout-features=kern --no-hinting --desubroutinize --drop-tables+=GSUB,GDEF \
    --name-IDs=0,1,2,5,6,13 --output-file="$subset"
  # Subroutines found afresh for the subset compress better than the original's, or than none.
  cffsubr --inplace "$subset"
done
