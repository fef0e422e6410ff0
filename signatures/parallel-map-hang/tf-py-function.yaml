title: Python callbacks in a parallel map use up TensorFlow's threads
confidence: likely
when:
  - is: hangs
  - code: /py_function/
  - code: /num_parallel_calls/
unless:
  - code: SentencepieceTokenizer
advice: >-
  A `tf.function` that is called inside `tf.py_function`, even by a library, needs a second inter-op thread, and deadlocks
  once the parallel calls hold them all. Remove that nesting, or keep `num_parallel_calls` below the number of inter-op threads.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/32454', text: how the deadlock arises, status: background}
needs: [tensorflow, serial-result]
must-match: |
  Iterating hangs on the first element.
  ```python
  images = images.map(lambda x: tf.py_function(rotate, [x], tf.float32), num_parallel_calls=16)
  ```
must-not-match: |
  Iterating is very slow.
  ```python
  images = images.map(lambda x: tf.py_function(rotate, [x], tf.float32), num_parallel_calls=16)
  ```
