name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # The image has Chrome and Firefox, and neither is a snap, which could not read a profile in /tmp.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    env:
      # The `chromium` on the PATH is an unreleased snapshot.
      CHROME_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Ubuntu's AppArmor keeps user namespaces from most programs. Allowing them leaves the browsers' sandboxes on.
      - name: Let the browsers start their sandboxes
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # The tests of managed settings are skipped where they can't write a policy.
      - name: Make the policy folders writable
        run: sudo install -d -o "$(id -u)" /etc/chromium/policies/managed /etc/opt/chrome/policies/managed
      - name: Install fonts for Japanese and Chinese
        run: |
          sudo apt-get -qq update
          sudo apt-get -qq install -y --no-install-recommends fonts-dejavu-core fonts-noto-cjk
      - run: npm test
      - run: npm run test:release
      - name: Check the links in the docs
        run: npm run -s inspect -- --file docs *.md --exclude '*.png' --format github --fail-on caution
