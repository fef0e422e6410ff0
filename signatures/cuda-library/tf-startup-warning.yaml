title: TensorFlow looks for CUDA on every machine
kind: harmless
when:
  - log: /(load dynamic|dlopen) library \W{0,3}(?P<library>(lib|nv)?cu(da|blas|dnn|fft|rand|solver|sparse|pti)[\w.]*\w)/
unless: [log: /Could not load library (lib)?cu/]  # cuDNN says this just before it aborts
about: /\b(cuda|gpu)\b.*\b(messages?|warnings?)\b|dlerror|dso_loader/
advice:
  - The {library} line is only a warning.
  - >-
    TensorFlow goes on with the CPU. If you have no NVIDIA GPU, ignore the line, or install `tensorflow-cpu`, which skips
    the check. To use a GPU, install the CUDA and cuDNN versions that your TensorFlow was built for.
fix:
  - {url: 'https://www.tensorflow.org/install/source#gpu', text: the CUDA and cuDNN of each release, status: background}
must-match:
  title: What does the cudart64_110.dll message mean?
  body: "W dso_loader.cc:64] Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found"
must-not-match:
  - title: Accuracy drops after saving
    body: "W dso_loader.cc:64] Could not load dynamic library 'cudart64_110.dll'; dlerror: cudart64_110.dll not found"
  - title: What does the dlerror message mean?
    body: |
      W dso_loader.cc:64] Could not load dynamic library 'libcublas.so.12'; dlerror: not found
      Could not load library libcublas.so.12. Error: libcublas.so.12: cannot open shared object file
