- insert:
    - id: dsh-housekeeping-workspace-merge
      name: '@dsh-housekeeping/workspace-merge'
