# Builds the index of past issues. Run it once by hand to start it.
# It is a file of its own, since GitHub disables a workflow with a `schedule` after 60 days without activity.
name: ml-triage index
on:
  schedule: [cron: '17 */6 * * *']
  workflow_dispatch:
permissions:
  contents: read
  issues: read
jobs:
  index:
    concurrency: ml-triage-index
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/ml-triage@main  # a placeholder: name the same copy and commit as the other workflow does
        # With a model, repeat that workflow's `with:` here. This run then takes the model's exam for it.
