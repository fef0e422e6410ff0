title: SentencepieceTokenizer can hang in a parallel map
confidence: likely
when:
  - is: hangs
  - any: [code: SentencepieceTokenizer, prose: SentencepieceTokenizer]
  - any: [code: num_parallel_calls, prose: num_parallel_calls]
advice: >-
  Concurrent calls to this op have been seen to hang, and the root cause was never established. Drop `num_parallel_calls`
  from the `map` that tokenizes; other steps can stay parallel. Upgrading TensorFlow and tensorflow-text together is worth a try.
fix:
  - {url: 'https://github.com/tensorflow/text/issues/374', text: a serial map avoids the hang, status: background}
  - url: https://github.com/tensorflow/text/commit/52f9004b4c34d0aea3c55dc3eb41a199946b8550
    text: a change that shipped in tensorflow-text 2.7.0
    status: suspected
needs: [tensorflow, tensorflow-text, serial-result]
must-match: |
  The pipeline freezes after a few batches.
  ```python
  pieces = text.SentencepieceTokenizer(model=proto)
  lines = lines.map(pieces.tokenize, num_parallel_calls=4)
  ```
must-not-match: |
  ```python
  pieces = text.SentencepieceTokenizer(model=proto)
  lines = lines.map(pieces.tokenize, num_parallel_calls=4)
  ```
  Segmentation fault (core dumped)
