"""A made-up project's issue forms."""

BUG_FORM = """\
name: Bug report
description: Something in Heron is broken #1 on our list
labels: [bug]
body:
  - type: markdown
    attributes:
      value: Thanks for helping out.
  - type: checkboxes
    attributes:
      label: Before you file
      options:
        - {label: I looked through the open issues, required: true}
  - type: textarea
    attributes: {label: "What went wrong?"}
    validations: {required: true}
  - type: textarea
    id: reproduction
    attributes:
      label: Steps to reproduce
      description: A short script that we can run.
      value: |
        ```python
        import heron
        heron.fly(...)
        ```
    validations: {required: true}
  - type: textarea
    attributes:
      label: Environment
      description: Paste the output of `heron doctor`.
      render: shell
  - type: dropdown
    attributes:
      label: Backend
      options: [CPU, CUDA]
"""

BUG_TEMPLATE = """\
---
name: Problem
about: Tell us about a crash
---
Read the guide first, or the build may fail with an error.

## Summary
<!-- Say what you saw.
## This is no heading
-->

**How to reproduce**
1. Open '...'
2. Watch it crash

## Your machine:
- **OS** (for example: Debian 12):
- GPU: [e.g. T4]
- [ ] I use a container:

## Flight log
Attach the output of this command:
```
# nor is this
heron log --last
```
"""
