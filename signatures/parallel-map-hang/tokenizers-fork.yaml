title: A fast tokenizer's threads don't survive a fork
confidence: likely
when:
  - is: hangs
  - code: /TOKENIZERS_PARALLELISM\W{1,6}(true|1)\b/
  - any: [is: [loader-workers, forks-workers], code: num_proc]
supersedes:
  - parallel-map-hang/datasets-map-fork
  - parallel-map-hang/dataloader-fork
  - parallel-map-hang/dataloader-opencv
  - parallel-map-hang/openmp-after-fork
advice: >-
  Forcing its parallelism on stops the library from turning its thread pool off in forked workers, where it
  deadlocks. Set `TOKENIZERS_PARALLELISM=false` before the tokenizer is first used.
fix:
  - url: https://github.com/sgl-project/SpecForge/pull/481
    text: turning the tokenizer's parallelism off
    status: confirmed
  - {url: 'https://github.com/huggingface/datasets/issues/620', text: the same deadlock, status: background}
needs: [serial-result]
must-match: |
  The loader hangs.
  ```python
  os.environ["TOKENIZERS_PARALLELISM"] = "true"
  loader = DataLoader(texts, num_workers=4, collate_fn=encode)
  ```
must-not-match: 'huggingface/tokenizers: The current process just got forked, after parallelism has already been used.'
