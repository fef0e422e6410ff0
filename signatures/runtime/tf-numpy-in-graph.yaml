title: '`.numpy()` was called on a tensor of a graph'
confidence: likely
when:
  - error: /'(Symbolic)?Tensor' object has no attribute 'numpy'/
  - code: /\.numpy\(\)/
  - code: /@tf\.function|\.map\(|\.fit\(/
unless:
  - installed: tensorflow<2
  - code: /run_eagerly ?= ?True|py_function/
advice: >-
  Inside `tf.function`, `Dataset.map` and a compiled Keras step, tensors have no value yet, even with eager execution on. Use
  TensorFlow ops there, or wrap the Python part in `tf.py_function`. For Keras, `compile(run_eagerly=True)` works too, more slowly.
must-match: |
  ```python
  paths = paths.map(lambda path: load(path.numpy()))
  ```
  AttributeError: 'Tensor' object has no attribute 'numpy'
must-not-match: "AttributeError: 'Tensor' object has no attribute 'numpy'"
