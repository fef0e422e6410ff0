title: The package doesn't support this Python
when:
  - error: /Package '[\w.-]+' requires a different Python. (?P<found>[\d.]+) not in '(?P<range>[^']+)'/
advice: It needs Python {range}, and this is {found}. Create a new environment with a Python in that range; in a Dockerfile, change the base image.
must-match: "ERROR: Package 'heron' requires a different Python: 3.8.10 not in '>=3.10'"
must-not-match: "Link requires a different Python (3.8.10 not in: '>=3.10'): heron-2.0.tar.gz"
