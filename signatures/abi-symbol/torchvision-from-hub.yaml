title: '`torch.hub` imports its own copy of torchvision, which has no compiled ops'
when:
  - error: /operator torchvision::\w+ does not exist|No such operator torchvision::/
  - any:
      - code: /hub\.(load|list|help)\(\s*["']pytorch\/vision/
      - frame: /hub\/pytorch_vision/
supersedes: [abi-symbol/torchvision-mismatch]
advice: >-
  The hub fetches torchvision's source and doesn't build it. Take the model from `torchvision.models`, or run
  `import torchvision` before the call, so that the installed package is the one in use.
fix:
  - {url: 'https://github.com/pytorch/pytorch/issues/134947', text: the same error from the hub, status: background}
must-match: |
  ```python
  net = torch.hub.load("pytorch/vision", "alexnet")
  ```
  RuntimeError: operator torchvision::nms does not exist
must-not-match: |
  ```python
  net = torch.hub.load("lab/heron", "detector")
  ```
  RuntimeError: operator torchvision::nms does not exist
