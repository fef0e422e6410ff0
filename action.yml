name: ml-triage
description: The first response on an ML repository's issues, from signatures that you can read and change.

inputs:
  token:
    description: >-
      The workflow's token, with `issues: write` and `contents: read`, or a machine account's personal token.
      Another GitHub App's token is not supported.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install ml-triage
      shell: bash
      # Older runners have a new enough Python only in their tool cache. With -I, a checked-out
      # repository's files can't stand in for Python's own modules.
      run: |
        for python in python3 python3.{14..11} "${RUNNER_TOOL_CACHE:-}"/Python/3.*/*/bin/python3; do
          if "$python" -I -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -I -m venv "$RUNNER_TEMP/ml-triage"
            exec "$RUNNER_TEMP/ml-triage/bin/python" -I -m pip install \
              --quiet --disable-pip-version-check --no-compile "$GITHUB_ACTION_PATH"
          fi
        done
        echo "ml-triage needs Python 3.11 or later, with venv. Add actions/setup-python before it." >&2
        exit 1

    - name: Answer the issue
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        PYTHONPATH: ""  # the job's own may hold another package named `bot`
      run: '"$RUNNER_TEMP/ml-triage/bin/ml-triage" action'
