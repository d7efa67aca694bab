# Builds and tests on each system. A tag such as v1.2.0 also gets a draft release with the downloads.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The game's public address, if it has one, for the links that it sends.
  CATTAIL_URL: ${{ vars.CATTAIL_URL }}

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, so that the program runs with an older C library too.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked
      - run: ./build.sh native
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/cattail-*
          if-no-files-found: error

  web-and-android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends default-jdk-headless aapt zipalign apksigner zip android-framework-res libguava-java dexdump
      # The APK gets a new debug key at each run. docs/android.md says how to sign with your own.
      - run: ./build.sh web site android
      - run: android/check/check.py dist/cattail.apk target/android/stage/stand-ins
      - uses: actions/upload-artifact@v4
        with:
          name: web-and-android
          path: |
            dist/cattail.html
            dist/cattail-site.zip
            dist/cattail.apk
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [desktop, web-and-android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --verify-tag --title "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
