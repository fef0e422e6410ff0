title: The cuDNN that got loaded is not the one that this build needs
when:
  - any:
      - error: Loaded runtime CuDNN library
      - error: /DNN library|Failed to get convolution algorithm|No algorithm worked|Fail to find the dnn|GetConvolveAlgorithms/
        log: Loaded runtime CuDNN library
supersedes: [gpu-setup/cudnn-handle]
advice:
  - when: [{log: '/runtime CuDNN library: (?P<loaded>\d+\.\d[\d.]*\d) but source was compiled with: (?P<wanted>\d+\.\d[\d.]*\d)/'}]
    say: cuDNN {loaded} was loaded, and this build was compiled with {wanted}.
  - >-
    The build needs the major version that it was compiled with, and at least the same minor one. Install such a cuDNN, and
    remove the other from the library search path.
fix:
  - {url: 'https://github.com/jax-ml/jax/issues/16901', text: the same mismatch, status: background}
must-match:
  body: |
    E cuda_dnn.cc:421] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.
    UnimplementedError: DNN library is not found.
  says: cuDNN `8.1.0` was loaded
must-not-match: 'XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.'
