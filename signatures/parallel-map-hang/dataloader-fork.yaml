title: A loader's worker was forked while another thread held a lock
confidence: likely
when:
  - is: loader-workers
  - any: [is: hangs, error: DataLoader timed out after]
  - any: [code: /torch|DataLoader\(/, frame: /\/torch\//, error: DataLoader, log: /\d dataloader workers/]
  - is: threads-running
unless:
  - is: [map-workers, during-import]
  - log: /[A-Z]:\\|\/Users\//
  - prose: /\bwindows\b/
  - code: /mxnet|gluon|paddle|["']spawn["']/
supersedes: [parallel-map-hang/openmp-after-fork]
advice:
  - Pass `multiprocessing_context="spawn"` to the loader, with your script's entry code under `if __name__ == "__main__":`.
  - To confirm the cause, run once with `num_workers=0`, which should finish.
fix:
  - url: https://github.com/pytorch/pytorch/issues/130610
    text: a loader's hang cured by spawn
    status: confirmed
  - url: https://github.com/pytorch/pytorch/issues/1355
    text: libraries that aren't safe to fork
    status: background
needs: [serial-result, stack-dump, torch]
must-match: |
  Training hangs at the start of the second epoch.
  ```python
  threading.Thread(target=upload_logs).start()
  loader = DataLoader(clips, num_workers=6)
  ```
must-not-match: |
  Training hangs at the start of the second epoch.
  ```python
  loader = DataLoader(clips, num_workers=6)
  ```
