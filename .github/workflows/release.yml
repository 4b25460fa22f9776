name: Release jar

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # The oldest Rust that Cargo.toml allows, and the one that the cross build takes from conda-forge.
  RUSTUP_TOOLCHAIN: 1.94.0

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: 8.11.1
      - run: cargo xtask jar --all-platforms
      - uses: actions/upload-artifact@v4
        with:
          name: aperioculos
          path: dist/aperioculos-*[0-9].jar
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: instincts
          path: dist/instincts-*[0-9].jar
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: anna
          path: dist/anna-*[0-9].jar
          if-no-files-found: error

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: 8.11.1
      - uses: actions/download-artifact@v4
        with:
          name: aperioculos
          path: forge-bridge/build/production
      - name: Test the engine on this processor
        run: cargo test --locked --package aperi-engine
      # The download lies where Gradle would put the jar, so these tests load the released bytes.
      - name: Test the loader and the released jar
        run: gradle --continue :forge-bridge:test :e2e:test --exclude-task :forge-bridge:productionJar
