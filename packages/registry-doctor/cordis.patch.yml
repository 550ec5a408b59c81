- insert:
    - id: dsh-housekeeping-registry-doctor
      name: '@dsh-housekeeping/registry-doctor'
