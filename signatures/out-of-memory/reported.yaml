title: The reporter says that memory ran out
when:
  - any:
      - title: /\bOOM(s|ed|Killed)?\b|out.of.(\w+ )?(memory|v?ram)\b|OutOfMemory|MemoryError|ResourceExhaustedError|显存(不足|溢出)|内存(不足|溢出)|爆显存/
      - prose:
          - /(?<!\b(would|could|might|may|if|in case|otherwise)\b[^.\n]{0,40})\b((runs?|ran|running|goes|went|is|was|am|get|gets|got) (\w+ )?out.of.(\w+ )?(memory|v?ram)\b|OOM(s|ed|.?kill\w*)?\b|out.of.memory (error|exception))/
          - /\b(memory|ram)\b[^.\n]{0,80}\b(until|till|eventually|then)\b[^.\n]{0,50}\b(killed|crash\w*|dies|exhausted)\b/
          - /显存(不足|溢出)|内存(不足|溢出)|爆显存/
        none:
          - is: failed
          - title: /^\W*(question|how|usage)\b/
          - title: /\b(hang\w*|stuck|slow\w*|speed|accuracy|wrong|incorrect)\b/
needs: [reproduction]
must-match:
  in-the-title: {title: Indexing runs out of memory on large folders, body: It gets about halfway.}
  in-words: After an hour of recording, the process runs out of memory.
must-not-match:
  denial: The loop is slow, though we don't hit OOM.
  precaution: I use small batches to avoid OOM errors.
  supposition: Loading all of it at once would run out of memory.
  comment: |
    ```python
    x = x.half()  # otherwise we run out of memory
    ```
