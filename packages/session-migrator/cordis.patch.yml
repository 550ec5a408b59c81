- insert:
    - id: dsh-housekeeping-session-migrator
      name: '@dsh-housekeeping/session-migrator'
