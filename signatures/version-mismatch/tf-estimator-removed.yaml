title: TensorFlow 2.16 removed `tf.estimator`
when:
  - error: /module 'tensorflow(\.compat\.v1)?' has no attribute 'estimator'/
  - installed: tensorflow>=2.16
advice:
  - when: [is: own-code]
    say: The failing line is in this project, not in your code, so the project needs porting to Keras.
  - unless: [is: own-code]
    say: Port the code that uses it to Keras.
  - Until then, use TensorFlow 2.15, which needs Python 3.9 to 3.11.
fix:
  - {url: 'https://github.com/tensorflow/tensorflow/releases/tag/v2.16.1', text: the release notes, status: background}
must-match: "AttributeError: module 'tensorflow' has no attribute 'estimator'"
must-not-match: |
  TensorFlow 1.0.1
  AttributeError: module 'tensorflow' has no attribute 'estimator'
