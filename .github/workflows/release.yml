name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag names the version
        run: |
          version=$(node -p "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: npm run zip
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: .output/*.zip
          # Anything under a folder whose name starts with a dot counts as hidden.
          include-hidden-files: true
          if-no-files-found: error

  test:
    needs: package
    uses: ./.github/workflows/test.yml

  # Only this job can write, and it runs none of the project's code or packages.
  publish:
    needs: [package, test]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - name: Attach the packages to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on the website has pushed the tag, and so exists already.
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" ./*.zip
          else
            gh release create "$GITHUB_REF_NAME" ./*.zip --verify-tag --title "Whereto ${GITHUB_REF_NAME#v}" \
              --notes 'CHANGELOG.md says what changed.'
          fi
