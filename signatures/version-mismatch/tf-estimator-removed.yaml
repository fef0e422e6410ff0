title: TensorFlow 2.16 removed `tf.estimator`
when:
  - error: /module 'tensorflow(\.compat\.v1)?' has no attribute 'estimator'/
  - installed: tensorflow>=2.16
advice: Use TensorFlow 2.15, which needs Python 3.9 to 3.11, or port the code to Keras.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/releases/tag/v2.16.1', text: the release notes, status: background}
must-match: "AttributeError: module 'tensorflow' has no attribute 'estimator'"
must-not-match: |
  TensorFlow 1.0.1
  AttributeError: module 'tensorflow' has no attribute 'estimator'
