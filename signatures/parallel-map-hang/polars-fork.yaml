title: Polars' thread pool doesn't survive a fork
confidence: likely
when:
  - is: hangs
  - any: [code: /\bpolars\b|\bpl\.(read_|scan_|DataFrame|LazyFrame|col\()/, prose: polars, frame: /\/polars\//]
  - is: [forks-workers, loader-workers, map-workers]
unless:
  - is: spawns-workers
supersedes: [parallel-map-hang/openmp-after-fork, parallel-map-hang/dataloader-fork, parallel-map-hang/datasets-map-fork]
advice: >-
  Once Polars has run in the parent, a forked worker inherits its locks without its threads. Start the workers with the `spawn` method,
  as in `multiprocessing.get_context("spawn").Pool()`, or drop them, since Polars already uses every core.
fix:
  - {url: 'https://docs.pola.rs/user-guide/misc/multiprocessing/', text: Polars' guide to multiprocessing, status: confirmed}
must-match: |
  The second query never returns.
  ```python
  totals = pl.scan_csv("sales.csv").collect()
  parts = ProcessPoolExecutor(4).map(summarise, regions)
  ```
must-not-match: |
  The second query never returns.
  ```python
  totals = pl.scan_csv("sales.csv").collect()
  parts = multiprocessing.get_context("spawn").Pool(4).map(summarise, regions)
  ```
