# Checks the catalog, builds its site and publishes it on GitHub Pages. A pull request is built
# and reported on, but not published. In Settings > Pages, set Source to "GitHub Actions".
name: Publish the career guide

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      allow_loss:
        description: Go ahead even if a large share of the site would be lost
        type: boolean
        default: false
      start_afresh:
        description: Ignore the live site, and forget the addresses of former jobs
        type: boolean
        default: false

env:
  CATALOG: __CATALOG__
  # The git address of Syllabridge. End it with @ and a tag or commit to stay on one version.
  SOURCE: __SOURCE__

permissions:
  contents: read
  pages: read

# Each build follows the site that the one before it published.
concurrency:
  group: syllabridge-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    if: github.event_name != 'push' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"

      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/pip
            ~/.cache/syllabridge
          key: syllabridge-${{ github.sha }}
          restore-keys: syllabridge-

      - id: pages
        uses: actions/configure-pages@v6

      - name: Install Syllabridge
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set SOURCE, at the top of this workflow, to Syllabridge's git address."
            exit 1
          fi
          python -m pip install "git+${SOURCE#git+}"

      - name: Check the catalog
        run: syllabridge check --catalog="$CATALOG"

      - name: Fetch the live site's manifest
        if: ${{ !inputs.start_afresh }}
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          fetch() {
            curl --silent --show-error --location --compressed --retry 2 --max-time 60 \
              --write-out '%{http_code}' --output "$2" "${BASE_URL%/}/$1"
          }
          mkdir -p _previous/data
          status=$(fetch data/manifest.json _previous/data/manifest.json) || status="no answer"
          if [ "$status" = 200 ]; then
            # A site of version 0.1 records some of its embeds only in this list.
            fetch syllabridge-files.txt _previous/syllabridge-files.txt > /dev/null
            exit 0
          fi
          rm -r _previous
          if [ "$status" = 404 ] && [ "$(fetch '' /dev/null)" = 404 ]; then
            echo "::warning::Nothing is published at $BASE_URL, so this counts as a first build."
            exit 0
          fi
          echo "::error::The live site's manifest could not be fetched ($status), so a loss would" \
            "go unnoticed. Run this again later, or run it by hand and choose to ignore the live site."
          exit 1

      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          ALLOW_LOSS: ${{ inputs.allow_loss }}
        run: |
          options=(--catalog="$CATALOG" --out=_site --base-url="$BASE_URL")
          if [ -d _previous ]; then options+=(--previous=_previous); fi
          if [ "$ALLOW_LOSS" = true ]; then options+=(--allow-loss); fi
          syllabridge build "${options[@]}"

      - name: Show what changed
        if: ${{ !cancelled() }}
        run: |
          if [ -f _site-reports/changes.md ]; then
            cat _site-reports/changes.md >> "$GITHUB_STEP_SUMMARY"
          fi

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: staff-reports
          path: _site-reports
          if-no-files-found: ignore

      - uses: actions/upload-pages-artifact@v5
        if: github.event_name != 'pull_request'
        with:
          path: _site

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
