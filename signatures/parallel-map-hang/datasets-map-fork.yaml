title: The workers of `map` were forked after threads had started
confidence: likely
when:
  - is: hangs
  - is: map-workers
  - is: threads-running
unless:
  - is: [workers-got-going, during-import]
  - log: /[A-Z]:\\/
  - prose: /\bwindows\b/
supersedes: [parallel-map-hang/openmp-after-fork]
advice:
  - A forked worker inherits the locks of torch's or OpenMP's threads, but not the threads that would release them.
  - >-
    Call `multiprocess.set_start_method("spawn")` under `if __name__ == "__main__":`. That is `multiprocess`, which `datasets`
    uses, not `multiprocessing`.
  - To confirm the cause, run once with no `num_proc` at all (from `datasets` 4.1, even 1 starts a worker).
fix:
  - {url: 'https://huggingface.co/docs/datasets/process#multiprocessing', text: choosing spawn for `map`, status: background}
needs: [datasets, serial-result]
must-match: |
  It is stuck at 0% with idle workers.
  ```python
  weights = torch.load("encoder.pt")
  corpus = corpus.map(embed, num_proc=8)
  ```
must-not-match:
  no-sign-of-threads: |
    It is stuck at 0% with idle workers.
    ```python
    corpus = corpus.map(embed, num_proc=8)
    ```
  workers-gone: |
    It is stuck, and the workers have disappeared.
    ```python
    weights = torch.load("encoder.pt")
    corpus = corpus.map(embed, num_proc=8)
    ```
