title: The index is in another release's format
when:
  - error: /index format (?P<found>\d+) is not supported/
unless: [{prose: converted it}]
lookup: {formats: version.heron}
advice:
  - The index is in format {found}. Run `heron index` again.
  - when: [{installed: heron>=1.4}]
    say: Heron {version.heron} reads format {formats.format}.
fixed-in: heron 1.6
needs: [heron]
must-match: 'ShardError: index format 1 is not supported'
must-not-match: 'ShardError: the index is empty'
