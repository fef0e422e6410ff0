title: TensorFlow prints these lines on healthy machines
kind: harmless
when:
  - log: /Unable to register cu\w+ factory|computation placer already registered/
advice:
  - The "already registered" lines are harmless, though they look like errors.
  - If `tf.config.list_physical_devices("GPU")` lists your GPU, it works. If something fails, the real error is further down the log.
fix:
  - {url: 'https://github.com/bmaltais/kohya_ss/issues/2794', text: the same lines on a working setup, status: background}
must-match:
  title: Unable to register cuDNN factory on import
  body: 'E external/local_xla/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
must-not-match:
  title: Export fails
  body: |
    E external/local_xla/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered
    KeyError: 'serving_default'
