title: joblib's `multiprocessing` backend forks, which breaks native thread pools
confidence: likely
when:
  - is: hangs
  - code: /backend ?[=(] ?["']multiprocessing["']/
supersedes: [parallel-map-hang/openmp-after-fork]
advice: Remove the `backend` argument, so that joblib uses its default, `loky`.
fix:
  - {url: 'https://github.com/joblib/joblib/blob/main/doc/user_guide/parallel.rst', text: joblib's notes on its backends, status: confirmed}
needs: [serial-result]
must-match: |
  The grid search never finishes.
  ```python
  scores = Parallel(n_jobs=8, backend="multiprocessing")(jobs)
  ```
must-not-match: |
  The grid search never finishes.
  ```python
  scores = Parallel(n_jobs=8, backend="loky")(jobs)
  ```
