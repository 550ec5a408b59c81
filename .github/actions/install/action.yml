name: Install
description: Node, pnpm and the workspace's dependencies
inputs:
  node:
    description: The Node that scripts run on. By default they run on the `node` devDependency.
    default: ''
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: ${{ inputs.node || 24 }}
        package-manager-cache: false
    # The lockfile pins no pnpm, so it is pinned here.
    - run: npm install --global --allow-scripts=pnpm pnpm@12.31.0
      shell: bash
    - if: inputs.node == ''
      run: pnpm install --frozen-lockfile
      shell: bash
    - if: inputs.node != ''
      run: npm pkg delete devDependencies.node && pnpm install --no-frozen-lockfile
      shell: bash
