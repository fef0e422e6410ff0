title: The workers were started while their module was still being imported
confidence: likely
when:
  - is: during-import
  - is: hangs
  - any: [is: map-workers, code: '/\b(?-i:Pool)\(|ProcessPoolExecutor\(/']
unless:
  - code: /^\s*(if __name__|def main\b)/
supersedes: [parallel-map-hang/openmp-after-fork]
advice: >-
  Handing a function to a worker imports its module, and that waits for the import that is under way. Move the call out of the
  module's top level into a function, and call that once the import has finished.
fix:
  - {url: 'https://github.com/huggingface/datasets/issues/7756', text: the same hang in `datasets`, status: background}
must-match: |
  The file runs by itself, and hangs when it is imported.
  ```python
  rows = rows.map(clean, num_proc=4)
  ```
must-not-match: |
  It hangs once I import torch.
  ```python
  rows = rows.map(clean, num_proc=4)
  ```
