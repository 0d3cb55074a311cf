# Builds the downloads and attaches them to a release. test.yml calls it once a pushed tag, such as
# v1.2.0, has passed on Linux. Run by hand, it only builds and checks them.
# See docs/hosting/publishing.md.
name: Release

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

env:
  # A Python that gets only security fixes has no new builds for Windows or macOS, so the downloads
  # would carry an unpatched one. That happens to 3.14 in October 2027.
  PYTHON_VERSION: "3.14"

# An app runs on the system that built it and on newer ones, so the builds do not use the latest.
jobs:
  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ env.PYTHON_VERSION }}
          check-latest: true
      - name: Build the app, and play a game against it
        run: python scripts/build-app.py
      - uses: actions/upload-artifact@v7
        with:
          name: app-${{ matrix.system }}
          path: dist/Slapdeck-*
          if-no-files-found: error

  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: ubuntu:22.04 # the oldest Linux that docs/hosting/installing.md names
      options: --init
    steps:
      - run: apt-get update -qq && apt-get install -y -qq binutils ca-certificates
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # setup-python would give the runner's Python, which needs a newer glibc than the container's.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: micromamba create --yes --prefix /opt/python -c conda-forge "python=$PYTHON_VERSION"
      - name: Build the app, and play a game against it
        run: /opt/python/bin/python scripts/build-app.py
      - uses: actions/upload-artifact@v7
        with:
          name: app-linux
          path: dist/Slapdeck-*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [windows-and-macos, linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check the tag, and take its notes from the changelog
        run: python3 -m tools.app.notes "$GITHUB_REF_NAME" >notes.md
      - uses: actions/download-artifact@v8
        with:
          pattern: app-*
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Slapdeck-* >SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./* --clobber
          else
            gh release create "$GITHUB_REF_NAME" ./* --verify-tag --notes-file ../notes.md
          fi
