name: ml-triage
on:
  issues: {types: [opened, edited, reopened]}
  issue_comment: {types: [created, edited, deleted]}
permissions:
  contents: read
  issues: write
  pull-requests: read  # to name the pull request that fixed an earlier issue
jobs:
  triage:
    if: ${{ !github.event.issue.pull_request }}
    # An issue's runs take turns. Without `queue`, a new run cancels a waiting one:
    # https://github.blog/changelog/2026-05-07-github-actions-concurrency-groups-now-allow-larger-queues
    concurrency:
      group: ml-triage-${{ github.event.issue.number }}
      queue: max
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/ml-triage@main  # a placeholder: name the repository that holds your copy
