# yaml-language-server: $schema=../../schemas/signature.json
#
# An example to copy or delete; no real issue has this error. `ml-triage draft` writes one from an issue.
# The path gives the id, known-issue/example, and the folder's name is the label.

# The cause, in plain words. It heads the reply.
title: The cache was written by an older release

# All of these must hold. Text is matched as it stands; between slashes, it is a regular expression.
when:
  - error: '/ExampleError: cache format (?P<format>\d+) is too old/'

# What to do, in Markdown. A pattern's named groups are placeholders.
advice: Your cache has format {format}. Delete it, and the next run builds a new one.

# Asked for only if the report lacks them.
needs: [python]

# `ml-triage lint` runs these as issues.
must-match: 'ExampleError: cache format 3 is too old'
must-not-match: How large does the cache get?
