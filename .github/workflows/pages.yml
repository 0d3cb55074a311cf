# Publishes the offline app to GitHub Pages. test.yml calls it once `main` has passed on Linux.
# See docs/hosting/publishing.md for the settings that it needs.
name: Pages

on:
  workflow_call:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: scripts/site build/site --server "$SERVER" --downloads "$DOWNLOADS"
        env:
          SERVER: ${{ vars.SLAPDECK_SERVER }}
          DOWNLOADS: ${{ github.server_url }}/${{ github.repository }}/releases/latest
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
