title: The workers of `map` were forked after threads had started
confidence: likely
when:
  - is: hangs
  - any:
      - code: /\.(map|filter)\([^#]{0,400}?num_proc ?= ?(?!None)|preprocessing_num_workers/
      - prose: /\b(map|filter)\b.{0,100}num_proc|num_proc.{0,100}\b(map|filter)\b/
unless:
  - prose: /slow(s|ed|ing)? down|\b[5-9]\d ?%|near the end/
supersedes: [parallel-map-hang/openmp-after-fork]
advice:
  - A forked worker inherits the locks of torch's or OpenMP's threads, but not the threads that would release them.
  - >-
    To confirm it, remove `num_proc` altogether (from `datasets` 4.1, even 1 starts a worker). To keep the workers, call
    `multiprocess.set_start_method("spawn")` under `if __name__ == "__main__":`. That is `multiprocess`, which `datasets` uses,
    not `multiprocessing`.
fix:
  - {url: 'https://huggingface.co/docs/datasets/process#multiprocessing', text: choosing spawn for `map`, status: background}
needs: [datasets, serial-result]
must-match: |
  It is stuck at 0% with idle workers.
  ```python
  corpus = corpus.map(embed, num_proc=8)
  ```
must-not-match: |
  It is stuck at 0%.
  ```python
  corpus = corpus.map(embed, batched=True)
  ```
