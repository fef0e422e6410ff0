title: This TensorFlow wants CUDA 11.0, whose cuSOLVER has another name
when:
  - log: /load dynamic library \W{0,3}(?P<library>libcusolver\.so\.10|cusolver64_10\.dll)(?!\.\d)/
  - is: nothing-else-failed
  - any:
      - log: /opened dynamic library (libcudart\.so\.11|cudart64_110|libcublas\.so\.11|cublas64_11)/
      - prose: /cuda\W{0,3}(version\W+)?11\.[1-8]/
unless:
  - log: /load dynamic library \W{0,3}(lib)?cu(dart|blas|fft)/
supersedes: [cuda-library/tf-gpu-libraries-missing, cuda-library/tf-startup-warning]
advice: >-
  TensorFlow 2.4 and the nightlies of its time were built for CUDA 11.0, and CUDA 11.1 renamed this one library.
  Move to TensorFlow 2.5 or newer, or install CUDA 11.0.
fix:
  - url: https://www.tensorflow.org/install/source#gpu
    text: pairing TensorFlow with the CUDA that it was built for
    status: confirmed
needs: [tensorflow]
must-match: |
  I dso_loader.cc:49] Successfully opened dynamic library libcudart.so.11.0
  W dso_loader.cc:60] Could not load dynamic library 'libcusolver.so.10'; dlerror: libcusolver.so.10: cannot open shared object file
must-not-match: |
  W dso_loader.cc:60] Could not load dynamic library 'libcudart.so.10.1'; dlerror: libcudart.so.10.1: cannot open shared object file
  W dso_loader.cc:60] Could not load dynamic library 'libcusolver.so.10'; dlerror: libcusolver.so.10: cannot open shared object file
