title: The input pipeline has too few inter-op threads
confidence: likely
when:
  - is: hangs
  - code: /inter_op_parallelism_threads ?[=(] ?[12]\b/
  - code: /\.map\(|\.interleave\(|from_generator/
supersedes: [parallel-map-hang/tf-py-function]
advice: >-
  A blocked op holds the only thread that the op it is waiting for could use. Remove the limit on
  `inter_op_parallelism_threads`, or raise it above the number of calls that can block at once.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/issues/10369', text: the same deadlock, status: background}
needs: [tensorflow]
must-match: |
  This deadlocks:
  ```python
  tf.config.threading.set_inter_op_parallelism_threads(1)
  rows = rows.map(parse, num_parallel_calls=2)
  ```
must-not-match: |
  This deadlocks:
  ```python
  tf.config.threading.set_inter_op_parallelism_threads(32)
  rows = rows.map(parse, num_parallel_calls=2)
  ```
