- insert:
    - id: dsh-housekeeping-session-archive
      name: '@dsh-housekeeping/session-archive'
