title: That build of PyTorch isn't on PyPI
confidence: likely
when:
  - error: /satisfies the requirement torch(vision|audio)?==[\d.]+\+(cu\d+|cpu|rocm[\d.]+)/
unless:
  - code: download.pytorch.org
  - log: download.pytorch.org
advice: Versions with a suffix such as `+cu118` are only on PyTorch's own index. Use the install command for that release and build, which names the index.
fix:
  - {url: 'https://pytorch.org/get-started/previous-versions', text: install commands for each release, status: confirmed}
must-match: 'ERROR: Could not find a version that satisfies the requirement torch==2.1.0+cu118 (from versions: 2.1.0)'
must-not-match: 'ERROR: Could not find a version that satisfies the requirement torch==1.4.0 (from versions: 2.1.0)'
