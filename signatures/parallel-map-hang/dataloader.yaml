title: A loader with workers hangs
when:
  - is: loader-workers
  - any: [is: hangs, error: DataLoader timed out after]
  - any: [code: /torch|DataLoader\(/, frame: /\/torch\//, error: DataLoader, log: /\d dataloader workers/]
unless:
  - is: map-workers
  - code: /mxnet|gluon|paddle/
supersedes: [parallel-map-hang/other]
needs: [result-without-workers, stack-dump]
must-match:
  body: |
    Training hangs at the start of the second epoch.
    ```python
    loader = DataLoader(clips, num_workers=6)
    ```
  says: num_workers=0
must-not-match: |
  Training hangs at the start of the second epoch.
  ```python
  loader = DataLoader(clips, num_workers=0)
  ```
