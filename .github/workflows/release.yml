name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # A student's machine may lack Visual C++'s runtime library.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: chainfall${{ matrix.suffix }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack it with its licences
        run: |
          cp "target/$TARGET/release/$PROGRAM" .
          npm ci --ignore-scripts --no-audit --no-fund
          node xtask/site/licences/command-line.js "$TARGET" .
          mkdir archive
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archive/chainfall-$TARGET.zip" "$PROGRAM" README*.md LICENSE*
          else
            tar -czf "archive/chainfall-$TARGET.tar.gz" "$PROGRAM" README*.md LICENSE*
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: archive/*

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" chainfall-* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
