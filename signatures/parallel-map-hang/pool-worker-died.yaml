title: A pool's worker died, and the pool waits for its lost task
confidence: likely
when:
  - is: hangs
  - any: [code: /\b(?-i:Pool)\(/, prose: /(multiprocessing|mp)\.Pool/, frame: multiprocessing/pool.py]
  - any:
      - prose:
          - /\b(near|towards?|just before) the end\b|\b(at|on) (9\d%|the last (few )?(item|task|chunk|file)s?)/
          - /\b(worker|child|children)\w* (\w+ ){0,2}(killed|defunct|zombies?|segfault\w*|died|dies)\b/
      - log: <defunct>
supersedes: [parallel-map-hang/openmp-after-fork]
advice: >-
  `multiprocessing.Pool` never notices a worker that crashed or was killed for its memory use. Switch to
  `concurrent.futures.ProcessPoolExecutor`, which raises `BrokenProcessPool`, and then look for what ended the worker.
fix:
  - {url: 'https://github.com/python/cpython/issues/82265', text: why the pool waits for ever, status: background}
needs: [ram]
must-match: |
  It hangs near the end, with every worker idle.
  ```python
  features = Pool(16).map(extract, files)
  ```
must-not-match: |
  It hangs on the very first task.
  ```python
  features = Pool(16).map(extract, files)
  ```
