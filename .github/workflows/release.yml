# Publishing the release v1.2.3 moves the tag v1 to it.
name: Release
on:
  release:
    types: [released]
permissions:
  contents: write

jobs:
  major-tag:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(jq -r .version package.json)"
      - name: Move the major tag, unless a later release has it
        run: |
          major="${TAG%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep -v -- - | head -n 1)"
          if [ "$TAG" = "$newest" ]; then
            git tag --force "$major"
            git push --force origin "refs/tags/$major"
          fi
