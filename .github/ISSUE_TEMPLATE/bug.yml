name: Bug report
description: Something went wrong, or a conversation is missing
body:
  - type: markdown
    attributes:
      value: If a conversation is missing, do not delete anything in your DSH home. It is most likely still there.
  - type: dropdown
    id: plugin
    attributes:
      label: Plugin
      multiple: true
      options: [move-to-workspace, session-migrator, session-archive, registry-doctor, workspace-merge]
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Versions
      description: The plugin's, DSH's (`dsh --version`; web or Desktop) and your system's.
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: What you did, what you expected and what happened
      description: Include the error code, if there was one.
    validations:
      required: true
  - type: textarea
    id: self-test
    attributes:
      label: The test of your DSH
      description: >-
        With registry-doctor installed, open Settings → Doctor, press "Test on this DSH", then "Copy report". The test
        changes none of your conversations, and the report has no paths, titles or messages.
      render: json
  - type: textarea
    id: doctor
    attributes:
      label: The doctor's report
      description: >-
        The output of `dsh-registry-doctor --json --redact`. It changes nothing, and `--redact` leaves titles and paths
        out. The README of registry-doctor says how to run it.
      render: json
