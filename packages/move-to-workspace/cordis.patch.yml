- insert:
    - id: dsh-housekeeping-move-to-workspace
      name: '@dsh-housekeeping/move-to-workspace'
