name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  test:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/test.yml

  # Publishes the very files that the gate checked, and builds nothing.
  publish:
    needs: test
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Refuse changesets that have not been turned into versions
        run: test -z "$(find .changeset -name '*.md')"
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v5
        with:
          name: release-node-24
          path: dist/release
      - name: Publish to npm
        run: |
          address="$(npm config get registry)"
          npm config set "${address#https:}:_authToken" "$NPM_TOKEN"
          node tooling/release/src/publish.ts dist/release
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - run: mkdir dist/wheel && cp dist/release/*.whl dist/wheel
      - name: Publish to PyPI
        uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: dist/wheel
          skip-existing: true
