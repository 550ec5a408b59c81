name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/install
      - run: bash .ci/run
      - if: github.event_name == 'pull_request' && !startsWith(github.head_ref, 'changeset-release/')
        run: pnpm check-changesets "origin/$GITHUB_BASE_REF"

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22.24.0, 24.24.0]
        exclude:
          # The check job runs this one.
          - { os: ubuntu-latest, node: 22.24.0 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          node: ${{ matrix.node }}
      - if: runner.os != 'Windows'
        run: pnpm test
      # The plugins' own suites rely on POSIX paths, modes and signals. These take the same jobs through Windows.
      - if: runner.os == 'Windows'
        run: pnpm test:windows
      - if: runner.os == 'Windows' && !cancelled()
        run: pnpm exec vitest run shared/core shared/transcript self-test
