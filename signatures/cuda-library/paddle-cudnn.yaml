title: Paddle can't load cuDNN
kind: symptom
when:
  - error: Cannot load cudnn shared library
advice:
  - >-
    cuDNN is separate from the CUDA toolkit. Install the version that your `paddlepaddle-gpu` was built for, and put its
    folder on the library search path before Python starts. Without an NVIDIA GPU, install `paddlepaddle` in its place.
  - when: [{os: linux}]
    say: That path is `LD_LIBRARY_PATH`.
  - when: [{os: windows}]
    say: That path is `PATH`.
needs: [paddlepaddle, cudnn]
must-match: 'RuntimeError: (PreconditionNotMet) Cannot load cudnn shared library. Cannot invoke method cudnnGetVersion.'
must-not-match: 'RuntimeError: (PreconditionNotMet) Tensor holds no memory.'
