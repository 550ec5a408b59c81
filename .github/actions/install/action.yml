name: Install
description: Node, pnpm and the workspace's dependencies
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 24
        package-manager-cache: false
    # The lockfile pins no pnpm, so it is pinned here.
    - run: npm install --global --allow-scripts=pnpm pnpm@12.31.0 && pnpm install --frozen-lockfile
      shell: bash
