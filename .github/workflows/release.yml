# Attaches the one-file build to each tagged release, so that teachers need no Rust.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Build the page
        run: cargo web

      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
          PAGE: web/dist/priests-and-ufos.html
        # The release exists already if the tag was made on its form, or if this job is run again.
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" "$PAGE" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "$PAGE" --verify-tag --generate-notes
          fi
