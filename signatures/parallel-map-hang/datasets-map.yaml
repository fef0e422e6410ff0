# Inherited locks, killed workers and a few huge rows all look like this, so it asks what tells them apart.
title: A `map` with workers hangs
when:
  - is: hangs
  - is: map-workers
supersedes: [parallel-map-hang/other]
needs: [result-without-num-proc, stack-dump]
must-match:
  in-code:
    body: |
      It is stuck at 0% with idle workers.
      ```python
      corpus = corpus.map(embed, num_proc=8)
      ```
    says: with no `num_proc`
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
