name: ml-triage
description: The first response on an ML repository's issues, from signatures that you can read and change.

inputs:
  token:
    description: >-
      The workflow's token, with `issues: write` and `contents: read`, or a machine account's personal token.
      Another GitHub App's token is not supported.
    default: ${{ github.token }}
  model-url:
    description: An OpenAI-compatible endpoint, such as `https://HOST/v1`, for an optional model that chooses what to post.
    default: ''
  model:
    description: The model's name at that endpoint.
    default: ''
  model-key:
    description: The endpoint's key, from a secret, if it needs one.
    default: ''
  model-timeout:
    description: How many seconds the model has for one request. It is 30 if left empty.
    default: ''

runs:
  using: composite
  steps:
    - name: Install ml-triage
      shell: bash
      # Older runners have a new enough Python only in their tool cache. With -I, a checked-out
      # repository's files can't stand in for Python's own modules. Only wheels are installed, since
      # building a package would run tools that the lock doesn't pin.
      run: |
        for python in python3 python3.{14..11} "${RUNNER_TOOL_CACHE:-}"/Python/3.*/*/bin/python3; do
          if "$python" -I -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -I -m venv "$RUNNER_TEMP/ml-triage"
            exec "$RUNNER_TEMP/ml-triage/bin/python" -I -m pip install \
              --quiet --disable-pip-version-check --no-compile \
              --require-hashes --only-binary :all: --requirement "$GITHUB_ACTION_PATH/requirements.txt"
          fi
        done
        echo "ml-triage needs Python 3.11 or later, with venv. Add actions/setup-python before it." >&2
        exit 1

    # Actions are pinned by hash, since a repository may require that of every action that it runs.
    # Without the index, the bot still answers, and links only recent issues.
    - name: Restore the index of past issues
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae  # v5.0.5
      continue-on-error: true
      with:
        path: ${{ runner.temp }}/ml-triage-index
        key: ml-triage-index-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ml-triage-index-

    - name: Answer the issue, or read past issues
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        ML_TRIAGE_MODEL_URL: ${{ inputs.model-url }}
        ML_TRIAGE_MODEL: ${{ inputs.model }}
        ML_TRIAGE_MODEL_KEY: ${{ inputs.model-key }}
        ML_TRIAGE_MODEL_TIMEOUT: ${{ inputs.model-timeout }}
      # The bot runs from its source. The job's own PYTHONPATH may hold another package named `bot`, and so
      # may the current folder, which -P keeps off the path.
      run: PYTHONPATH="$GITHUB_ACTION_PATH" "$RUNNER_TEMP/ml-triage/bin/python" -P -m bot action

    # A run that failed halfway has still saved the pages that it read.
    - name: Save the index of past issues
      if: ${{ !cancelled() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae  # v5.0.5
      with:
        path: ${{ runner.temp }}/ml-triage-index
        key: ml-triage-index-${{ github.run_id }}-${{ github.run_attempt }}
