"""A made-up project's issue forms."""

from bot.rules.loading import Folder, lay_over
from tests.authoring import pack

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
PLACEHOLDER = "```python\nimport heron\nheron.fly(...)\n```"


def with_forms(forms=None, **files):
    """Returns the rules of a repository that has these forms. Each keyword is a rule file."""
    own = {f"{name}.yaml": text.encode() for name, text in files.items()}
    forms = {
        f".github/ISSUE_TEMPLATE/{name}": it.encode() for name, it in (forms or {"bug.yml": BUG_FORM}).items()
    }
    return lay_over(pack(), Folder("own", own), forms)


def filled(story, steps=PLACEHOLDER, environment="heron 2.1.0"):
    """Returns the post that GitHub makes of `BUG_FORM`."""
    answers = {
        "Before you file": "- [X] I looked through the open issues",
        "What went wrong?": story,
        "Steps to reproduce": steps,
        "Environment": f"```shell\n{environment}\n```",
        "Backend": "_No response_",
    }
    return "\n\n".join(f"### {label}\n\n{answer}" for label, answer in answers.items())
