# Publishes the static site on GitHub Pages at each push to main that passes the check.
# Once, under the repository's Settings and then Pages, set the source to "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian's packages have Chromium's headless shell and WebKit's driver, which the check installs.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The test of the upgrade builds the last release from the history.
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - run: python build_site.py "$RUNNER_TEMP/site" --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v5
