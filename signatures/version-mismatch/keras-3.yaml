title: Code or a model for Keras 2 is running on Keras 3
confidence: likely
when:
  - error:
      - Keras 3 only supports V3
      - A KerasTensor cannot be used as input to a TensorFlow function
      - Keras 3, but this is not yet supported in Transformers
unless:
  - code: /keras\.ops|KERAS_BACKEND|from keras import ops/
advice: >-
  From TensorFlow 2.16, `tf.keras` is Keras 3. To keep Keras 2, install the `tf-keras` release that matches your TensorFlow, and set
  `TF_USE_LEGACY_KERAS=1` before anything is imported.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/releases/tag/v2.16.1', text: staying on Keras 2, status: confirmed}
must-match: 'ValueError: File format not supported: filepath=export/. Keras 3 only supports V3 `.keras` files and legacy H5 format files.'
must-not-match: |
  ```python
  y = keras.ops.sum(tf.square(x))
  ```
  ValueError: A KerasTensor cannot be used as input to a TensorFlow function.
