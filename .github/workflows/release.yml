# Attaches the game and the teacher's page to each tagged release, so that teachers need no Rust.
# It also publishes both on GitHub Pages. docs/releasing.md has the two settings that Pages needs.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  page:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # A fixed version, so that the release is built by the compiler that the tests ran on.
      - name: Install Rust
        run: |
          rustup toolchain install 1.100.1 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.100.1

      # With `--locked`, this step fails if Cargo.lock is out of date. So the build cannot change any version.
      - name: Download the locked dependencies
        run: cargo fetch --locked

      - name: Build the pages
        run: cargo --locked web

      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        # The release exists already if the tag was made on its form, or if this job is run again.
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" web/dist/*.html --clobber
          else
            gh release create "$GITHUB_REF_NAME" web/dist/*.html --verify-tag --generate-notes
          fi

      - name: Gather the site
        run: |
          mkdir -p _site/web
          cp index.html _site
          cp -r web/course.* web/dist _site/web
          cp web/dist/*.html _site

      - uses: actions/upload-pages-artifact@v5

  publish:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
