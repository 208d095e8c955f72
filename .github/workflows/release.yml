name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          # The runner's own 24 may be older than 24.20, where process.exit can abort on Windows.
          check-latest: true
      - run: node scripts/check-tag.js
      - run: npm ci
      - run: npm run package
      - run: npm run smoke
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: release/guess-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      # In a private repository this fails, except on Enterprise Cloud.
      - if: ${{ !github.event.repository.private }}
        uses: actions/attest@v4
        with:
          subject-path: release/guess-*
      - run: .ci/publish
        env:
          GH_TOKEN: ${{ github.token }}
