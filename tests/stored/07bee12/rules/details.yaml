heron:
  ask: your Heron version
  packages: [heron, heron-nightly]
  command: {posix: python -m pip show heron, windows: py -m pip show heron}
