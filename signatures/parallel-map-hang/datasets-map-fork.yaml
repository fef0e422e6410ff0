title: The workers of `map` were forked after threads had started
confidence: likely
when:
  - is: hangs
  - is: map-workers
unless:
  - prose: /slow(s|ed|ing)? down|\b[5-9]\d ?%|near the end/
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
must-match:
  in-code: |
    It is stuck at 0% with idle workers.
    ```python
    corpus = corpus.map(embed, num_proc=8)
    ```
  in-the-progress-bar: |
    一直卡在这里：
    Filter (num_proc=16):   0%|          | 0/9000 [00:00<?, ? examples/s]
must-not-match:
  no-workers: |
    It is stuck at 0%.
    ```python
    corpus = corpus.map(embed, batched=True)
    ```
  finished: |
    The first step of training hangs.
    ```
    Map (num_proc=16):   0%|          | 0/9000 [00:00<?, ? examples/s]
    Map (num_proc=16): 100%|##########| 9000/9000 [00:04<00:00, 2100 examples/s]
    ```
